#!/usr/bin/env bash
# Checks the last commit as users get it: installed from git, installed from its packages, and as a dependency.
set -euo pipefail
repository="$(cd "$(dirname "$0")/.." && pwd)"
work="$(mktemp -d)"
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
# One build folder, so that the dependencies are compiled once.
export CARGO_TARGET_DIR="$work/target"
cd "$work"

step() { printf '\n== %s\n' "$*"; }

try_binary() {
  local address=""
  test "$("$1" 1 2 5 10 --total)" = 17
  "$1" tree 1 2 5 10 --optimal -o tree.png
  head -c 4 tree.png | grep -q PNG
  "$1" serve --port 0 --no-open >serve.log 2>&1 &
  for _ in $(seq 50); do
    address="$(grep -o -m 1 'http://[^ ]*' serve.log)" && break
    sleep 0.1
  done
  curl --silent --fail --noproxy '*' --output page.html "$address"
  grep -qi '<html' page.html
  kill $!
}

step "From git"
cargo install --locked --git "file://$repository" --rev "$(git -C "$repository" rev-parse HEAD)" \
  --root from-git torchbridge-cli
try_binary from-git/bin/torchbridge

step "From the packages"
git clone --quiet "$repository" clone
cargo package --manifest-path clone/Cargo.toml --no-verify -p torchbridge -p torchbridge-cli
rm -rf clone
for package in target/package/*.crate; do tar xzf "$package"; done
library="$(echo "$work"/torchbridge-[0-9]*)"
cargo install --path torchbridge-cli-* --root from-packages --config "patch.crates-io.torchbridge.path='$library'"
try_binary from-packages/bin/torchbridge

step "As a dependency"
cargo new --quiet --vcs none newcomer
cd newcomer
cargo add --quiet --path "$library"
sed -n '/^```rust/,/^```/{/^```/!p;}' "$repository/README.md" >src/main.rs
cargo run --quiet
if cargo tree --prefix none | grep -E '^(clap|axum|tokio|resvg|rayon) '; then
  echo "The library pulls in the command's dependencies." >&2
  exit 1
fi
step "All three work"
