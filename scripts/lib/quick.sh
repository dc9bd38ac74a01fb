#!/usr/bin/env bash
# Makes a quick build, whose program is target/NAME/tictactoe. It has Play's wasm and those named, or else all.
# Usage: scripts/lib/quick.sh NAME [WASM]...
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

need_rust
scripts/lib/client.sh "$target/$1/client" quick "${@:2}"
# With any example among its targets, cargo gives the dependencies the features that they have in the tests.
stage 'Compiling the server' cargo build "${workspace[@]}" --bin tictactoe --example think
cp scripts/lib/with-client.sh "$target/$1/tictactoe"
