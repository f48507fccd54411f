"""Solving and drawing."""

import json
import pickle
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType
from typing import Any
from xml.etree import ElementTree

import numpy
import pytest
from command import run
from IPython.core.formatters import DisplayFormatter

import torchbridge

CLASSIC = [1, 2, 5, 10]


@pytest.mark.parametrize(
    ("puzzle", "total"),
    [
        (CLASSIC, 17),
        ((time for time in CLASSIC), 17),
        (range(1, 1001), 252995),
        ('{"people": [1, 2, 5, 10]}', 17),
        (MappingProxyType({"people": (1, 2, 5, 10), "capacity": 3}), 13),
        ({"people": [0.1, 0.2], "capacity": 3}, Fraction(1, 5)),
        ([0.1, 0.2, 0.7], 1),
        ([1e-7, 1e-8], Fraction(1, 10**7)),
        ([Fraction(1, 3), Decimal("0.5"), "3/4"], Fraction(19, 12)),
        ([Decimal("0.123456789012345678")], Fraction(123456789012345678, 10**18)),
        ([2**63 + 1] * 3, 3 * (2**63 + 1)),
        (["90s", "2min"], 120),
        (numpy.array(CLASSIC), 17),
        (numpy.array([0.1, 0.2], dtype=numpy.float32), Fraction(1, 5)),
        ([{"time": 1, "carries_torch": numpy.False_}, 2, 5], 9),
    ],
)
def test_totals_are_exact(puzzle: Any, total: int | Fraction) -> None:
    found = torchbridge.solve(puzzle).total
    assert (found, type(found)) == (total, type(total))


def test_a_solution_is_the_commands() -> None:
    puzzle = {"people": [{"name": "Zoë", "time": 0.5}, "1/3", 5, 10], "limit": 12, "unit": "h"}
    solution = torchbridge.solve(puzzle)
    arguments = ["solve", "--input-format", "json", json.dumps(puzzle)]
    assert solution.to_json() + "\n" == run(*arguments, "--format", "json").stdout
    assert str(solution) + "\n" == run(*arguments).stdout
    assert solution.svg() == run(*arguments, "--format", "svg").stdout
    assert solution.explain() == json.loads(run(*arguments, "--explain", "--format", "json").stdout)["explanation"]
    assert (solution.status, solution.total, solution.unit) == ("optimal", Fraction(71, 6), "h")
    assert solution.crossings[0] == torchbridge.Crossing("over", ("Zoë", "B"), Fraction(1, 2), Fraction(1, 2))
    assert torchbridge.check(puzzle, solution.crossings).correct
    assert pickle.loads(pickle.dumps(solution)).crossings == solution.crossings


def test_a_puzzle_that_cannot_be_done_is_an_answer() -> None:
    late = torchbridge.solve({"people": CLASSIC, "limit": 15})
    assert (late.status, late.total, late.lower_bound) == ("over-limit", 17, 17)
    stuck = torchbridge.solve({"people": CLASSIC, "capacity": 1})
    assert (stuck.status, stuck.total, stuck.crossings) == ("impossible", None, ())
    assert stuck.reason


def in_jupyter(value: object) -> dict[str, str]:
    shown: dict[str, str] = DisplayFormatter().format(value)[0]  # type: ignore[no-untyped-call]
    return shown


def test_jupyter_shows_pictures(capsys: pytest.CaptureFixture[str]) -> None:
    for value in [torchbridge.solve(CLASSIC), torchbridge.tree(CLASSIC, optimal=True), torchbridge.graph(CLASSIC)]:
        picture = ElementTree.fromstring(in_jupyter(value)["image/svg+xml"])
        assert "17 min" in "".join(picture.itertext())
    crowd = in_jupyter(torchbridge.solve(range(1, 1001)))
    assert crowd == {"text/plain": "Solution(status='optimal', total=252995)"}
    assert "impossible" in in_jupyter(torchbridge.solve({"people": [1, 2], "capacity": 1}))["text/plain"]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("format", ["svg", "dot", "mm", "mermaid"])
def test_drawings_are_the_commands(format: Any) -> None:
    def drawn(name: str, *flags: object) -> str:
        return run(name, *CLASSIC, "--format", format, *flags).stdout

    assert torchbridge.tree(CLASSIC, format) == drawn("tree")
    pruned = torchbridge.tree(CLASSIC, format, within=19.5, depth=4, moves="any")
    assert pruned == drawn("tree", "--within", 19.5, "--depth", 4, "--moves", "any")
    assert torchbridge.graph(CLASSIC, format, optimal=True) == drawn("tree" if format == "mm" else "graph", "--optimal")


def test_the_idea_and_the_naive_plan_follow_the_rules() -> None:
    classic = torchbridge.solve([1, 2, 5, 10])
    assert classic.idea()[-1] == "So you save 5 and spend 3: 17 minutes, not 19."
    assert classic.explain()[: len(classic.idea())] == classic.idea()
    assert "The naive plan: 19 min" in classic.race_svg()
    escorted = torchbridge.solve([1, 2, 5, 10], no_torch=["A"])
    forced = torchbridge.solve([1, 2, 5, 10], weights=[40, 50, 60, 100], max_weight=110)
    assert [(one.naive, one.naive_status) for one in (escorted, forced)] == [(21, "found"), (None, "none")]
