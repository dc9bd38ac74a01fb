#!/usr/bin/env bash
# Rust's own linker, but without exporting the stream classes of one of Leptos's dependencies.
# Nothing uses them, and the linker can then drop all the code and data that only they reach.
set -euo pipefail
kept=()
while (($#)); do
  if [[ $1 == --export && $2 == *intounderlying* ]]; then shift; else kept+=("$1"); fi
  shift
done
exec rust-lld "${kept[@]}"
