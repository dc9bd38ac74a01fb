#!/usr/bin/env bash
# Builds the worker of an earlier release, from git, for Master to be measured against.
# Usage: scripts/lib/earlier-worker.sh, after scripts/build. It prints the folder of the worker's files.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

release=4f2b26c
folder=$target/worker-$release
if [[ ! -e $folder/worker.js ]]; then
  need_rust
  say "Building the worker of $release"
  mkdir -p "$folder/source"
  git archive $release | tar -x -C "$folder/source"
  (cd "$folder/source" && CARGO_TARGET_DIR=target cargo build --locked --profile wasm --target "$wasm_target" \
    --package worker --example think --config=profile.wasm.package.{engine,rules,worker}.opt-level=3)
  "$target/bindgen/examples/bindgen" "$folder/source/target/$wasm_target/wasm/examples/think.wasm" "$folder"
  wasm-opt -O3 "$folder/think_bg.wasm" -o "$folder/think_bg.wasm"
  cp "$folder"/source/{crates/engine/weights/*.weights,client/entry/worker.js} "$folder"
fi
echo "$folder"
