#!/usr/bin/env bash
# Builds the Python package's wheel and checks it, in a virtual environment under target/. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."
target="${CARGO_TARGET_DIR:-$PWD/target}"

scripts/python-tools.sh
export PATH="$target/venv/bin:$PATH" PIP_DISABLE_PIP_VERSION_CHECK=1

ruff format --check
ruff check

# The tests compare the package with the command.
if [ -z "${TORCHBRIDGE:-}" ]; then
  cargo build --locked --bin torchbridge
  export TORCHBRIDGE="$target/debug/torchbridge"
fi
rm -rf "$target/wheels"
maturin build --locked --profile test-wheel --out "$target/wheels"
pip install --quiet --force-reinstall --no-deps "$target"/wheels/*.whl

mypy
pytest "$@"
