#!/usr/bin/env bash
# As RUSTC_WRAPPER, has `cargo install` link the program as scripts/release does, so that CI needs one release build.
if [[ " $* " == *' --crate-name tictactoe '* && " $* " == *' --crate-type bin '* ]]; then
  exec "$@" @scripts/lib/static.args
fi
exec "$@"
