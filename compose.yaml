# The game with PostgreSQL, at http://127.0.0.1:3000. Put POSTGRES_PASSWORD in a file named .env, beside any
# TICTACTOE_ settings, and run `docker compose up --detach`.
services:
  game:
    build: .
    ports: ['${LISTEN_ON:-127.0.0.1:3000}:3000']
    env_file: [{ path: .env, required: false }]
    environment:
      TICTACTOE_DATABASE: postgres://tictactoe@database/tictactoe
      # Apart from the address, so that it may have any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database, and put it in .env}
    depends_on:
      database: { condition: service_healthy }
    read_only: true
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: tictactoe
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database, and put it in .env}
    volumes: ['rooms:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tictactoe]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  rooms:
