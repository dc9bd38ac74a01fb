#!/usr/bin/env bash
# Makes target/next from the quick build: the release that the tests of updates deploy.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

rm -rf "$target/next"
cp -R "$target/quick" "$target/next"
echo 'globalThis.nextRelease = true;' >>"$target/next/client/boot.js"
echo next >>"$target/next/client/fingerprint.txt"
