#!/usr/bin/env bash
# Checks that a clone on Windows, which has no symbolic links and turns line ends into CRLF, gets the same bytes as any other.
set -euo pipefail
cd "$(dirname "$0")/.."
work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

# A repository of its own takes in uncommitted files too, and needs no history.
git init --quiet --bare "$work/git"
snapshot() { git --git-dir "$work/git" --work-tree . "$@"; }
snapshot add --all
snapshot -c core.symlinks=true -c core.autocrlf=false checkout-index --all --prefix "$work/unix/"
snapshot -c core.symlinks=false -c core.autocrlf=true checkout-index --all --prefix "$work/windows/"
# Only `cargo package` needs the one link. The page's build script does without it.
diff --recursive --brief --exclude puzzles "$work/unix" "$work/windows"

# A crate is packaged with only its own files, so it holds copies of the licences.
for copy in crates/*/LICENSE-*; do cmp "$copy" "$(basename "$copy")"; done
