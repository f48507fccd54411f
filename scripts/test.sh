#!/usr/bin/env bash
# Runs every check. It first installs, with apt or Homebrew, any program that the checks need.
set -euo pipefail
cd "$(dirname "$0")/.."

step() { printf '\n== %s\n' "$*"; }
has() { command -v "$1" >/dev/null; }

find_browser() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

apt=() brew=()
has dot || { apt+=(graphviz); brew+=(graphviz); }
has npm || { apt+=(nodejs npm); brew+=(node); }
has python3 || { apt+=(python3); brew+=(python); }
find_browser >/dev/null || { apt+=(chromium); brew+=(google-chrome); }

if [ ${#apt[@]} -gt 0 ]; then
  if has apt-get; then
    step "Installing ${apt[*]} with apt"
    as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${apt[@]}"
  elif has brew; then
    step "Installing ${brew[*]} with Homebrew"
    brew install "${brew[@]}"
  else
    echo "Install these, then run this again: ${apt[*]}" >&2
    exit 1
  fi
fi
if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
  step "Installing rustfmt and clippy with rustup"
  rustup component add rustfmt clippy
fi

step "A clone as on Windows"
scripts/test-checkout.sh

step "Formatting"
cargo fmt --all --check
cargo fmt --manifest-path fuzz/Cargo.toml --check

step "Clippy"
cargo clippy --locked --workspace --all-targets -- -D warnings
for features in "" serde read draw; do
  cargo clippy --locked -p torchbridge --features "$features" -- -D warnings
done
cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --all-targets -- -D warnings

step "API docs"
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p torchbridge --all-features

step "Rust tests, with those that need Graphviz or Python"
cargo test --locked --workspace -- --include-ignored

step "Installing the page's linter, type checker and browser driver into node_modules"
npm ci --no-audit --no-fund

step "The page: lint, types and browser tests"
CHROMIUM="$(find_browser)" TORCHBRIDGE="${CARGO_TARGET_DIR:-target}/debug/torchbridge" npm test
