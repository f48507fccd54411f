#!/usr/bin/env bash
# Installs what the Python package is built and checked with, into a virtual environment under target/.
set -euo pipefail
cd "$(dirname "$0")/.."
venv="${CARGO_TARGET_DIR:-$PWD/target}/venv"

[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement python/requirements.txt
