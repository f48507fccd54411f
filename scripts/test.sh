#!/usr/bin/env bash
# Runs every check. It first installs, with apt or Homebrew, any program that the checks need.
set -euo pipefail
cd "$(dirname "$0")/.."

step() { printf '\n== %s\n' "$*"; }
has() { command -v "$1" >/dev/null; }

first_found() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
}
find_chromium() {
  first_found "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}
find_firefox() { first_found "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }

apt=() brew=()
has dot || { apt+=(graphviz); brew+=(graphviz); }
has pdftotext || { apt+=(poppler-utils); brew+=(poppler); }
has npm || { apt+=(nodejs npm); brew+=(node); }
# Debian packs venv and the headers apart from Python. One of the packages that the tests use is built from source.
python3 -c 'import ensurepip, os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null ||
  { apt+=(python3-venv python3-dev); brew+=(python); }
find_chromium >/dev/null || { apt+=(chromium); brew+=(google-chrome); }
# Ubuntu has no package of Firefox ESR.
firefox_package="$(grep -qsi ubuntu /etc/os-release && echo firefox || echo firefox-esr)"
find_firefox >/dev/null || { apt+=("$firefox_package"); brew+=(firefox); }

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

built="${CARGO_TARGET_DIR:-$PWD/target}"
# Each build below is made once, so it has no use for an incremental cache.
export CARGO_INCREMENTAL="${CARGO_INCREMENTAL:-0}"

step "Installing the Python tools into target/ and the page's into node_modules, beside the next steps"
scripts/python-tools.sh &
installing=($!)
npm ci --no-audit --no-fund --loglevel error &
installing+=($!)
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT

step "A clone as on Windows"
scripts/test-checkout.sh

step "Formatting"
cargo fmt --all --check
cargo fmt --manifest-path fuzz/Cargo.toml --check

step "GitHub workflows"
tools="$built/actionlint"
if ! has actionlint && [ ! -x "$tools/bin/actionlint" ] && has micromamba; then
  micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge actionlint || true
fi
if actionlint="$(first_found actionlint "$tools/bin/actionlint")"; then
  "$actionlint" .github/workflows/*.yml
else
  echo "Not linted: install actionlint, or micromamba to fetch it."
fi

step "Clippy"
cargo clippy --locked --workspace --all-targets --features torchbridge-python/extension -- -D warnings
for features in "" serde read draw report; do
  cargo clippy --locked -p torchbridge --features "$features" -- -D warnings
done
cargo clippy --manifest-path fuzz/Cargo.toml --target-dir "$built" --no-default-features --all-targets -- -D warnings

step "API docs"
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p torchbridge --all-features

step "Rust tests, with those that need Graphviz"
# One build, with one set of features, serves these tests and all that follow.
cargo build --locked --workspace --tests --bin torchbridge --bin pack-site
cargo test --locked --workspace -- --include-ignored
export TORCHBRIDGE="$built/debug/torchbridge" PACK_SITE="$built/debug/pack-site" SITE="$built/site/index.html"
for job in "${installing[@]}"; do wait "$job"; done

step "The Python package: its wheel, lint, types and tests"
scripts/test-python.sh

step "The site"
scripts/site.sh

step "The page: lint, types, and browser tests of the served page and of the site"
CHROMIUM="$(find_chromium)" FIREFOX="$(find_firefox)" npm test
