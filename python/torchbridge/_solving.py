"""The fastest schedule."""

from functools import cached_property
from typing import Any

from . import _native
from ._errors import TooLargeError
from ._values import Crossing, Puzzle, Time, crossings, exact_or_none, from_json, puzzle_json


class Solution:
    """What `solve` found. It prints as the command's table, and Jupyter shows its timeline."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle_json(puzzle)
        self._solved = _native.Solved(self._puzzle)

    @property
    def status(self) -> str:
        """`optimal`; `over-limit` if even the fastest is late; `impossible`; or `feasible` if nothing is proved."""
        return self._solved.status()

    @property
    def total(self) -> Time | None:
        """The schedule's time, which is the least unless the status is `feasible`. None if it is `impossible`."""
        return exact_or_none(self._solved.total())

    @property
    def lower_bound(self) -> Time | None:
        """A time that no schedule beats. It is the total unless the status is `feasible`."""
        return exact_or_none(self._solved.lower_bound())

    @property
    def unit(self) -> str:
        """`s`, `min` or `h`."""
        return self._solved.unit()

    @property
    def reason(self) -> str | None:
        """Why the puzzle is impossible."""
        return self._solved.reason()

    @cached_property
    def crossings(self) -> tuple[Crossing, ...]:
        """The schedule. Unnamed people are A, B, C…, or P1, P2… past 26."""
        return crossings(from_json(self.to_json()))

    def explain(self) -> list[str]:
        """Sentences that say why nothing is faster."""
        return self._solved.explain()

    def svg(self) -> str:
        """A timeline of who is where."""
        return self._solved.svg()

    def to_json(self) -> str:
        """What `torchbridge solve --format json` prints."""
        return self._solved.json()

    def __str__(self) -> str:
        return self._solved.text().rstrip("\n")

    def __repr__(self) -> str:
        return f"Solution(status={self.status!r}, total={self.total!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return solve, (self._puzzle,)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except TooLargeError:
            return None


def solve(puzzle: Puzzle) -> Solution:
    """Finds the fastest schedule.

    A puzzle is a list of times, a dict in the schema of puzzle files, or that schema as JSON text.

    >>> solve({"people": [0.1, 0.2], "capacity": 3}).total
    Fraction(1, 5)
    """
    return Solution(puzzle)
