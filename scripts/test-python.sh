#!/usr/bin/env bash
# Builds the Python package's wheel and checks it, in a virtual environment under target/. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
target="${CARGO_TARGET_DIR:-$PWD/target}"

[ -x "$target/venv/bin/pip" ] || python3 -m venv "$target/venv"
export PATH="$target/venv/bin:$PATH" PIP_DISABLE_PIP_VERSION_CHECK=1
pip install --quiet --no-compile --requirement python/requirements.txt

ruff format --check
ruff check
cargo clippy --locked -p torchbridge-python --features extension -- -D warnings

# The tests compare the package with the command, as the Rust tests build it.
export TORCHBRIDGE="$target/debug/torchbridge"
cargo test --locked --workspace --no-run --quiet
rm -rf "$target/wheels"
maturin build --locked --profile dev --out "$target/wheels"
pip install --quiet --force-reinstall --no-deps "$target"/wheels/*.whl

mypy
pytest "$@"
