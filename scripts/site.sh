#!/usr/bin/env bash
# Builds the site: target/site/index.html, the whole page in one file, with the library as WebAssembly.
set -euo pipefail
cd "$(dirname "$0")/.."

wasm=wasm32-unknown-unknown
build="${CARGO_TARGET_DIR:-$PWD/target}"
conda_rust=1.96.0
conda_folder="$build/wasm-toolchain-$conda_rust"

has_wasm() { compgen -G "$("$1" --print target-libdir --target $wasm)/libstd-*" >/dev/null; }

# The compiler for WebAssembly: the usual one if it has the target or rustup can add it, and else conda-forge's.
rustc="${RUSTC:-rustc}"
if ! has_wasm "$rustc" && { [ -d "$conda_folder" ] || ! rustup target add $wasm || ! has_wasm "$rustc"; }; then
  rustc="$conda_folder/bin/rustc"
  if [ ! -x "$rustc" ] || ! has_wasm "$rustc"; then
    if ! command -v micromamba >/dev/null; then
      echo "site.sh: Rust has no $wasm target. Add it with rustup, or install micromamba, and run this again" >&2
      exit 2
    fi
    echo "site.sh: installing Rust $conda_rust from conda-forge into $conda_folder" >&2
    micromamba create --yes --quiet --prefix "$conda_folder" --override-channels --channel conda-forge \
      rust=$conda_rust rust-std-$wasm=$conda_rust
  fi
fi

# In a folder of its own, so that a second compiler never makes cargo rebuild the first one's work.
# The stack is the size of the command's.
RUSTC="$rustc" cargo rustc --locked -p torchbridge-wasm --lib --crate-type cdylib --target $wasm --profile site \
  --target-dir "$build/wasm" -- -C link-arg=-zstack-size=8388608

# The tests have built the packer already.
if [ -z "${PACK_SITE:-}" ]; then
  cargo build --locked -p torchbridge-wasm --bin pack-site
  PACK_SITE="$build/debug/pack-site"
fi
mkdir -p "$build/site"
"$PACK_SITE" "$build/wasm/$wasm/site/torchbridge_wasm.wasm" "$build/site/index.html"
