-- The first release with rooms made these tables itself, and reads this one to refuse a newer schema.
CREATE TABLE IF NOT EXISTS tictactoe_schema (version BIGINT NOT NULL);

-- A room is one row. An empty text stands for "nobody".
CREATE TABLE IF NOT EXISTS tictactoe_rooms (
  code TEXT PRIMARY KEY,
  version BIGINT NOT NULL,
  -- Seconds since 1970.
  expires BIGINT NOT NULL,
  game TEXT NOT NULL,
  round BIGINT NOT NULL,
  moves TEXT NOT NULL,
  resigned TEXT NOT NULL,
  again TEXT NOT NULL,
  -- The SHA-256 of each seat's secret.
  seat_x TEXT NOT NULL,
  seat_o TEXT NOT NULL,
  x_wins BIGINT NOT NULL,
  o_wins BIGINT NOT NULL,
  draws BIGINT NOT NULL
);
