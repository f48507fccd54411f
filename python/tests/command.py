"""Runs the command, for tests to compare the package with."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
BINARY = os.environ.get("TORCHBRIDGE", str(ROOT / "target/debug/torchbridge"))


def run(*args: object, input: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, *map(str, args)], input=input, capture_output=True, encoding="utf-8")
