#!/usr/bin/env bash
# Puts in FOLDER all that the container image holds. Without a PROGRAM, it builds one that needs no library.
# Usage: scripts/lib/image-files.sh FOLDER [PROGRAM]
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

if (($# == 1)); then
  need_rust
  scripts/build
  TICTACTOE_CLIENT=$target/client stage 'Linking it statically' \
    cargo rustc --locked --release --bin tictactoe -- @scripts/lib/static.args
fi
install -D -m 755 "${2:-$target/release/tictactoe}" "$1/root/usr/bin/tictactoe"
install -D -m 644 LICENSE "$1/root/usr/share/doc/tictactoe/LICENSE"
# For a PostgreSQL that is reached over TLS.
install -D -m 644 /etc/ssl/certs/ca-certificates.crt "$1/root/etc/ssl/certs/ca-certificates.crt"
install -d "$1/data"
