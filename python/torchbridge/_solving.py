"""The fastest schedule."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from . import _native
from ._errors import TooLargeError
from ._reading import Puzzle, Rules, Unpack, puzzle_json
from ._values import Crossing, crossings, exact_or_none, from_json, seed_or_new, whole

Method: TypeAlias = Literal["auto", "direct", "matching", "trips", "dijkstra", "astar", "exhaustive", "naive", "random"]


class Solution:
    """What `solve` found. It prints as the command's table, and Jupyter shows its timeline.

    Attributes:
        status: `optimal`; `over-limit` if even the fastest is late; `impossible`; or `feasible` if nothing is proved.
        method: The method that ran.
        unit: `s`, `min` or `h`.
        reason: Why the puzzle is impossible.
        total: The schedule's time, which is the least unless the status is `feasible`. None if it is `impossible`.
        lower_bound: A time that no schedule beats, where one is proved.
        naive: The least time if the torch always comes straight back, as when the fastest escorts everyone.
        naive_status: `found`; or else `naive` is None, and this is `none` or `not-searched`.
    """

    status: str
    method: str
    unit: str
    reason: str | None
    naive_status: str

    def __init__(self, puzzle: str, method: str, trials: int, seed: int) -> None:
        self._asked = (puzzle, method, trials, seed)
        self._solved = _native.Solved(*self._asked)
        summary = from_json(self._solved.summary())
        self.status = summary["status"]
        self.method = summary["method"]
        self.unit = summary["unit"]
        self.reason = summary["reason"]
        self.total = exact_or_none(summary["total"])
        self.lower_bound = exact_or_none(summary["lower_bound"])
        self.naive = exact_or_none(summary["naive"])
        self.naive_status = summary["naive_status"]

    @cached_property
    def crossings(self) -> tuple[Crossing, ...]:
        """The schedule. Unnamed people are A, B, C…, or P1, P2… past 26."""
        return crossings(from_json(self.to_json()))

    def idea(self) -> list[str]:
        """About three sentences that say what the trick is, and what it saves."""
        return self._solved.idea()

    def explain(self) -> list[str]:
        """The idea, and then sentences that say why nothing is faster."""
        return self._solved.explain()

    def proof(self) -> str:
        """The JSON that `solve --proof` writes. It raises `TooLargeError` if there is none."""
        return self._solved.proof()

    def svg(self) -> str:
        """A timeline of who is where."""
        return self._solved.svg()

    def race_svg(self) -> str:
        """The naive plan and this one on one clock."""
        return self._solved.race_svg()

    def to_json(self) -> str:
        """What `torchbridge solve --format json` prints."""
        return self._solved.json()

    def __str__(self) -> str:
        return self._solved.text()

    def __repr__(self) -> str:
        return f"Solution(status={self.status!r}, total={self.total!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Solution, self._asked

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except TooLargeError:
            return None


def solve(
    puzzle: Puzzle, *, method: Method = "auto", trials: int = 10**6, seed: int | None = None, **rules: Unpack[Rules]
) -> Solution:
    """Finds the fastest schedule.

    Args:
        puzzle: A list of times, or one as text; a dict of names and times; a puzzle file as a dict, JSON or a `Path`.
        method: As for the command. `naive` and `random` prove nothing, and `trips` may prove only a bound.
        trials: How many walks the method `random` tries.
        seed: What decides them. By default it is a new one.
        rules: Such as `capacity=3`. See `Rules`.

    >>> solve([0.1, 0.2], capacity=3).total
    Fraction(1, 5)
    """
    return Solution(puzzle_json(puzzle, rules), method, whole("trials", trials), seed_or_new(seed))
