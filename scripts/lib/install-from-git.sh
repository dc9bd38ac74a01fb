#!/usr/bin/env bash
# Makes target/installed/bin/tictactoe with `cargo install --git`, from a repository of the files as they stand.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/setup.sh"

need_rust
# This is all one stage.
unset stage_times
repository=$target/installed/repository
git init --quiet --bare "$repository"
# The same files then make the same commit, which cargo has already built.
export GIT_{AUTHOR,COMMITTER}_{NAME=test,EMAIL=test@example.org,DATE=2000-01-01T00:00:00Z}
copy=(git --git-dir "$repository" --work-tree .)
"${copy[@]}" add --all
"${copy[@]}" update-ref HEAD "$("${copy[@]}" commit-tree --no-gpg-sign -m test "$("${copy[@]}" write-tree)")"
# The browser's files are compiled during this build, which has locked its own folder.
TICTACTOE_TARGET=$target/installed/client cargo install --locked --force --git "file://$repository" --root "$target/installed"
