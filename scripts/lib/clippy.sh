#!/usr/bin/env bash
# A compiler that also lints. `cargo clippy` would go through every dependency once more, just to check it.
exec clippy-driver "$@" --deny warnings
