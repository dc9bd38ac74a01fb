#!/usr/bin/env bash
# Runs the browser tests that any FILTER chooses, and builds only what those need.
# Usage: scripts/lib/test-browser.sh FILTER...    (FILE.spec.js, FILE.spec.js:LINE, or words of a title)
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

# Lines for Playwright's --test-list: files, or single tests as it lists them.
chosen_by() {
  local name=${1##*end2end/}
  case $1 in
    *' '*) playwright test --config end2end --list | grep -F ' › ' | grep -iF -- "$1" ;;
    *:*) playwright test --config end2end --list | grep -F -e " ${name#./}:" -e "/${name#./}:" ;;
    *) name=${name#./} && find end2end -path "*/${name%.js}.js" | cut -d / -f 2- ;;
  esac
}

files_in() { grep -oE '[^ ]+\.spec\.js' <<<"$1" | sort -u | sed 's|^|end2end/|'; }

# The wasm that the files name in their `programs`. Nothing, which means all, if one of them has none.
programs_of() {
  local file
  for file; do grep -q 'programs: ' "$file" || return 0; done
  sed -nE "s/.*programs: '([a-z ]+)'.*/\1/p" "$@"
}

build_quick() {
  local programs
  read -rd '' -a programs < <(programs_of "$@") || true
  scripts/lib/quick.sh quick "${programs[@]}"
}

# run BUILD TESTS
run() {
  local command=(playwright test --config end2end --test-list "$list") files
  mapfile -t files < <(files_in "$2")
  echo "$2" >"$list"
  if grep -q support/postgres.js "${files[@]}"; then need_pgbouncer && command=(scripts/lib/with-postgres.sh "${command[@]}"); fi
  if grep -q support/nginx.js "${files[@]}"; then need_nginx; fi
  if grep -q support/bots.js "${files[@]}"; then need_python; fi
  if [[ ${files[*]} == *downloads.spec.js* ]]; then scripts/release; fi
  if grep -q strace "${files[@]}"; then need_strace; fi
  if [[ ${files[*]} == *end2end/all/* ]]; then need_desktop && command+=(--workers 1); fi

  if [[ $1 == release ]]; then
    scripts/build
    if grep -qw QUICK "${files[@]}"; then scripts/lib/quick.sh quick; fi
  else
    build_quick "${files[@]}"
    if grep -q NEXT_RELEASE "${files[@]}"; then scripts/lib/next-release.sh; fi
  fi
  TICTACTOE=${TICTACTOE:-$target/$1/tictactoe} stage "Running the browser tests on the $1 build" "${command[@]}"
}

need_packages .
chosen=
for filter; do
  tests=$(chosen_by "$filter" || true)
  if [[ -z $tests ]]; then
    echo "No browser test matches '$filter'. Give a file of end2end, such as play.spec.js, with or without the :LINE on which a test begins, or several words of a title." >&2
    exit 2
  fi
  chosen+=$tests$'\n'
done

need_chromium_shell
need_fonts
list=$(mktemp)
trap 'rm "$list"' EXIT
is_for_release='^ *(\[release\]|release/)'
if tests=$(grep -vE "$is_for_release|^$" <<<"$chosen"); then run quick "$tests"; fi
if tests=$(grep -E "$is_for_release" <<<"$chosen"); then run release "$tests"; fi
