#!/usr/bin/env bash
# Runs every check, the quickest first. Usage: scripts/lib/test-everything.sh [--all]
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"
if (($#)); then all=true; else all=false; fi

install_tools() {
  need_rust
  need_rust_linters
  need_packages .
  need_shellcheck
  need_chromium_shell
  need_fonts
  need_nginx
  need_strace
  need_pgbouncer
  need_postgres
  need_python
  if $all; then need_desktop && need_packers && need_actionlint; fi
}

lint() {
  cargo fmt --all --check
  shellcheck --external-sources .ci/run scripts/{artwork,bench,build,dev,install,release,run,test,train} scripts/lib/*.sh
  prettier --log-level warn --check .
  eslint --max-warnings 0 .
  tsc --project client
  tsc --project client/tsconfig.worker.json
  tsc --project examples
  ruff check --no-cache bench examples
  for folder in bench/games/openspiel examples; do mypy --strict --cache-dir "$target/mypy/$folder" "$folder"; done
  if $all; then actionlint .github/workflows/*; fi
}

linting() { RUSTC_WORKSPACE_WRAPPER=$root/scripts/lib/clippy.sh "$@"; }

browser_tests() { scripts/lib/with-postgres.sh playwright test --config end2end "$@"; }

stage 'Installing what is missing' install_tools
stage 'Checking formats, lints and types' lint
stage 'Compiling and linting the Rust and its tests' linting cargo build "${workspace[@]}" --all-targets
stage 'Checking that the logic needs no Leptos' linting cargo check --locked --no-default-features --lib
stage 'Running the Rust tests' linting scripts/lib/with-postgres.sh cargo test "${workspace[@]}"
linting scripts/lib/quick.sh quick
scripts/lib/next-release.sh

# As the release build has to be made, all the browser tests run on it: it is what players get, and it is quicker to test.
if $all; then
  RUSTC_WRAPPER=$root/scripts/lib/link-statically.sh stage 'Making the release build with cargo install' scripts/lib/install-from-git.sh
  export TICTACTOE=${TICTACTOE:-$target/installed/bin/tictactoe}
  scripts/release "$target/installed/bin/tictactoe"
else
  scripts/build
fi
stage 'Running the browser tests' browser_tests --project chromium --project fast-link --project release
if $all; then stage 'Running the downloads, Firefox, WebKitGTK and Orca' browser_tests --project downloads --project engines --project orca --workers 1; fi
