"""The examples in the docs run, and print what is shown."""

import doctest
import importlib
import pkgutil
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from command import ROOT

import torchbridge


def test_docstrings() -> None:
    names = ["torchbridge", *(module.name for module in pkgutil.iter_modules(torchbridge.__path__, "torchbridge."))]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("name", ["docs/python.md", "python/README.md"])
def test_the_manual(name: str, monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.chdir(tmp_path)
    # A closing fence would be taken for output.
    page = (ROOT / name).read_text(encoding="utf-8").replace("```", "")
    test = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_grading_example() -> None:
    printed = subprocess.check_output([sys.executable, ROOT / "examples/grade.py"], encoding="utf-8")
    assert printed in (ROOT / "docs/python.md").read_text(encoding="utf-8")


def test_the_package_needs_nothing_else() -> None:
    assert all("extra ==" in requirement for requirement in metadata.requires("torchbridge") or [])
    assert torchbridge.__version__ == metadata.version("torchbridge")


def test_the_readme_on_pypi_has_no_link_into_the_repository() -> None:
    readme = metadata.metadata("torchbridge").json["description"]
    assert "torchbridge.solve" in readme
    assert not re.findall(r"\]\((?!https://)", str(readme))
