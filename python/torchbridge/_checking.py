"""The verdict on an answer."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from . import _native
from ._exploring import Schedule
from ._reading import Puzzle, Rules, Unpack, puzzle_json
from ._solving import Solution
from ._values import Crossing, Time, crossings, exact_or_none, from_json, to_json


@dataclass(frozen=True)
class Listed:
    """One of the schedules in a text: its first and last line, its own verdict, and its time if it is legal."""

    lines: tuple[int, int]
    verdict: str
    total: Time | None


@dataclass
class Judgement:
    """What `check` made of an answer.

    Attributes:
        verdict: Such as `optimal`, `slower`, `illegal`, `unreadable` or `undecided`.
        score: 1 for a right answer, the optimum over the total for a slower one, and 0 for a wrong one.
        correct: Whether the answer is right. It and `score` are None only if the optimum is out of reach.
    """

    verdict: str
    score: float | None
    correct: bool | None
    _json: str = field(repr=False)

    @cached_property
    def _fields(self) -> dict[str, Any]:
        # Most grading needs only the three attributes, and parsing the rest would double its time.
        return from_json(self._json)

    @property
    def total(self) -> Time | None:
        """The time that the answer takes, if it is legal."""
        return exact_or_none(self._fields["total"])

    @property
    def claimed(self) -> Time | None:
        """The total that the writer gave, which may not be what their crossings take."""
        return exact_or_none(self._fields["claimed"])

    @property
    def optimum(self) -> Time | None:
        """The least time, unless the puzzle is impossible or too large."""
        return exact_or_none(self._fields["optimum"])

    @property
    def step(self) -> int | None:
        """The illegal crossing, counting from 1."""
        step: int | None = self._fields["step"]
        return step

    @property
    def reason(self) -> str | None:
        """What is wrong, or why the puzzle cannot be done."""
        reason: str | None = self._fields["reason"]
        return reason

    @property
    def crossings(self) -> tuple[Crossing, ...]:
        """The crossings that were read, up to any illegal one."""
        return crossings(self._fields)

    @property
    def schedules(self) -> tuple[Listed, ...]:
        """Each different schedule in the text."""
        found = self._fields["schedules"]
        return tuple(Listed(tuple(one["lines"]), one["verdict"], exact_or_none(one["total"])) for one in found)

    def to_json(self) -> str:
        """What `torchbridge check --format json` prints."""
        return self._json


def check(
    puzzle: Puzzle,
    answer: object,
    *,
    strict: bool = False,
    prose: bool = True,
    total_only: bool = False,
    thinking: bool = False,
    numbered: bool = False,
    **rules: Unpack[Rules],
) -> Judgement:
    """Judges an answer. One that is wrong or unreadable gets a verdict, not an exception.

    Args:
        puzzle: As for `solve`.
        answer: Text, such as a model's whole reply; a list of groups of names; a `Solution` or `Schedule`; or None.
        strict: Read only a JSON array of groups or the word impossible, alone or in an `<answer>` block.
        prose: Also find an answer that has other text around it. Without this it reads what plain `batch` does.
        total_only: Judge the total that the answer gives, which may be a number, and not a schedule.
        thinking: The reply starts inside its thinking, so it has no answer until that ends.
        numbered: Read a number as someone's place in the puzzle, counting from 1, and not as their time.

    >>> check([1, 2, 5, 10], [["A", "B"], ["A"], ["C", "D"], ["B"], ["A", "B"]])
    Judgement(verdict='optimal', score=1.0, correct=True)
    """
    # pandas gives a missing reply as NaN.
    if isinstance(answer, float) and not math.isfinite(answer):
        answer = None
    if isinstance(answer, Solution) and answer.status in {"impossible", "over-limit"}:
        answer, thinking = "impossible", False
    elif isinstance(answer, Solution | Schedule):
        answer = answer.total if total_only else answer.crossings
    mode = {"strict": strict, "prose": prose, "total_only": total_only, "thinking": thinking, "numbered": numbered}
    return Judgement(**_native.check(puzzle_json(puzzle, rules), to_json(answer), mode))
