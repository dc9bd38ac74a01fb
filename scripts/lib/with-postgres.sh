#!/usr/bin/env bash
# Runs a command beside a fresh PostgreSQL on loopback, whose address is in TEST_POSTGRES.
# TEST_POSTGRES_FOLDER has its socket, the authority of its certificate in right.crt, and another in wrong.crt.
# Usage: scripts/lib/with-postgres.sh COMMAND...
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

need_postgres
folder=$(mktemp -d)
owner=(env --chdir "$folder")
# PostgreSQL refuses to run as root.
if ((EUID == 0)); then
  chown nobody "$folder"
  owner+=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi
port=$(node -e 'import("./end2end/support/ports.js").then(({ freePort }) => freePort()).then(String).then(console.log)')

# certificate NAME FLAG...
certificate() {
  "${owner[@]}" openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj "/CN=$1" \
    -keyout "$1.key" -out "$1.crt" "${@:2}" 2>/dev/null
}
certificate right
certificate wrong
certificate server -CA right.crt -CAkey right.key -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost,IP:::1

"${owner[@]}" "$postgres_bin/initdb" --pgdata data --username test --auth trust --no-sync >/dev/null
trap '"${owner[@]}" "$postgres_bin/pg_ctl" --pgdata data --silent --mode immediate stop; rm -rf "$folder"' EXIT
"${owner[@]}" "$postgres_bin/pg_ctl" --pgdata data --silent --log log \
  --options "-h 127.0.0.1,::1 -p $port -k $folder -c max_connections=300 \
    -c ssl=on -c ssl_cert_file=$folder/server.crt -c ssl_key_file=$folder/server.key" start

export TEST_POSTGRES=postgres://test@127.0.0.1:$port/postgres TEST_POSTGRES_FOLDER=$folder PGSSLMODE=disable
PATH=$postgres_bin:$PATH "$@"
