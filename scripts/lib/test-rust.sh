#!/usr/bin/env bash
# Runs the Rust tests that have any of the NAMEs in theirs, and compiles no others.
# Usage: scripts/lib/test-rust.sh NAME...
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

no_such_test() {
  echo "No Rust test has '$1' in its name. For browser tests, give a file such as play.spec.js, or several words of a title." >&2
  exit 2
}

# Each name that a file's functions could have as tests: by themselves, in a module of tests, or on both databases.
possible_names() {
  local module=${1#*src/}
  module=${module%.rs}
  module=${module%/mod}
  module=${module//\//::}
  sed -nE "s/.*(fn |_test\(\")(\w+).*/$module::\2::sqlite $module::\2::postgres $module::tests::\2/p" "$1"
}

files_with() {
  local file
  grep -rlE --include='*.rs' '#\[(tokio::)?test|on_both!|libtest_mimic' crates src tests | while read -r file; do
    if grep -qF -- "$1" <(possible_names "$file"); then echo "$file"; fi
  done
}

# What makes cargo build the tests of that file.
flags_for() {
  local parts
  IFS=/ read -ra parts <<<"${1%.rs}"
  case $1 in
    crates/scene/* | crates/trainer/*) echo "--locked --package ${parts[1]} --examples" ;;
    crates/*/src/*) echo "--locked --package ${parts[1]} --lib" ;;
    crates/*) echo "--locked --package ${parts[1]} --test ${parts[3]}" ;;
    tests/engine.rs) echo "${workspace[*]} --test engine" ;;
    tests/*) echo "--locked --no-default-features --test ${parts[1]}" ;;
    src/games/* | src/state/* | src/text/*) echo '--locked --no-default-features --lib' ;;
    *) echo "${workspace[*]} --lib" ;;
  esac
}

builds=()
for name; do
  files=$(files_with "$name")
  [[ $files ]] || no_such_test "$name"
  for file in $files; do builds+=("$(flags_for "$file")"); done
done
mapfile -t builds < <(printf '%s\n' "${builds[@]}" | sort -u)

need_rust
output=$(mktemp)
trap 'rm "$output"' EXIT
run() { "$@" | tee -a "$output"; }
for flags in "${builds[@]}"; do
  read -ra command <<<"cargo test $flags"
  stage "Compiling the Rust tests: ${flags#--locked }" "${command[@]}" --no-run
  if [[ $flags == *rooms* || $flags == *--workspace* ]]; then command=(scripts/lib/with-postgres.sh "${command[@]}"); fi
  for name; do stage "Running the Rust tests with $name" run "${command[@]}" -- "$name"; done
done
for name; do
  grep -qF -- "$name" <(awk '$1 == "test" && $3 == "..." { print $2 }' "$output") || no_such_test "$name"
done
