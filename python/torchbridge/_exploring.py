"""Every schedule, their number, and what chance achieves."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from . import _native
from ._errors import TooLargeError
from ._reading import Puzzle, Rules, Unpack, puzzle_json
from ._values import Crossing, Moves, Time, crossings, exact, exact_or_none, from_json, seed_or_new, text_or_none, whole


@dataclass(frozen=True)
class Schedule:
    """One way to get everyone across. `check` takes it as an answer."""

    total: Time
    crossings: tuple[Crossing, ...]


def _schedule(fields: dict[str, Any]) -> Schedule:
    return Schedule(exact(fields["total"]), crossings(fields))


@dataclass(frozen=True)
class _Which:
    """Which schedules are wanted, as the binding takes it."""

    within: str | None
    best: int | None
    all: bool
    plans: bool
    moves: str | None


def schedules(
    puzzle: Puzzle,
    *,
    within: Time | float | str | None = None,
    best: int | None = None,
    all: bool = False,
    plans: bool = False,
    moves: Moves | None = None,
    **rules: Unpack[Rules],
) -> Iterator[Schedule]:
    """Gives schedules one at a time, as `torchbridge list` does. By default they are the optimal ones.

    Args:
        puzzle: As for `solve`.
        within: Every schedule with this total or less, fastest first.
        best: This many of the fastest, in order.
        all: Every schedule, with regular moves if they hold an optimum.
        plans: Only one of those that differ just in the order of their crossings.
        moves: The crossings to consider.

    >>> [one.total for one in schedules([1, 2, 5, 10], best=3)]
    [17, 17, 19]
    """
    which = _Which(text_or_none(within), None if best is None else whole("best", best), all, plans, moves)
    return map(_schedule, map(from_json, iter(_native.Schedules(puzzle_json(puzzle, rules), which).next, None)))


def count(
    puzzle: Puzzle,
    *,
    within: Time | float | str | None = None,
    best: int | None = None,
    all: bool = False,
    plans: bool = False,
    moves: Moves | None = None,
    **rules: Unpack[Rules],
) -> int:
    """How many `schedules` would give, without listing them. If it cannot tell, it raises `TooLargeError`.

    >>> count([1, 2, 5, 10], all=True)
    108
    """
    which = _Which(text_or_none(within), None if best is None else whole("best", best), all, plans, moves)
    number, is_exact = _native.count(puzzle_json(puzzle, rules), which)
    if not is_exact:
        raise TooLargeError(f"the schedules are too many to count: {number}", "ask for fewer, or for regular moves")
    return int(exact(number))


@dataclass(frozen=True)
class Outcome:
    """A total, how many trials ended with it, and its exact probability unless that is out of reach."""

    total: Time
    count: int
    probability: Fraction | int | None


class Simulation:
    """What blind luck achieved. It prints as the command's report, and Jupyter shows its histogram.

    Attributes:
        trials: The number of random walks.
        seed: What decided them.
        optimum: The least total, unless the puzzle is impossible.
        totals: Each total that came up or could have, fastest first.
        dead_ends: How many walks ran out of moves.
        best_schedules: Up to 100 different schedules with the best total that was found.
        expected_trials: The exact mean number of trials to an optimal schedule, unless that is out of reach.
    """

    def __init__(self, puzzle: str, trials: int, seed: int, moves: Moves | None) -> None:
        self._asked = (puzzle, trials, seed, moves)
        self._run = _native.Simulated(*self._asked)
        fields = from_json(self.to_json())
        self.trials, self.seed, self.optimum = trials, seed, exact_or_none(fields["optimum"])
        self.totals = tuple(
            Outcome(exact(one["total"]), one["count"], exact_or_none(one["probability"])) for one in fields["totals"]
        )
        self.dead_ends: int = fields["dead_ends"]
        self.best_schedules = tuple(map(_schedule, fields["best_schedules"]))
        self.expected_trials = exact_or_none(fields["expected_trials"])

    def svg(self) -> str:
        """A histogram of the totals, beside the exact odds."""
        return self._run.svg()

    def to_json(self) -> str:
        """What `torchbridge simulate --format json` prints."""
        return self._run.json()

    def __str__(self) -> str:
        return self._run.text()

    def __repr__(self) -> str:
        return f"Simulation(trials={self.trials}, seed={self.seed}, expected_trials={self.expected_trials!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Simulation, self._asked

    def _repr_svg_(self) -> str:
        return self.svg()


def simulate(
    puzzle: Puzzle, *, trials: int = 10**6, seed: int | None = None, moves: Moves | None = None, **rules: Unpack[Rules]
) -> Simulation:
    """Tries random walks on all cores, as `torchbridge simulate` does. With no seed, it takes a new one.

    >>> simulate([1, 2, 5, 10], trials=1000, seed=7).expected_trials
    54
    """
    return Simulation(puzzle_json(puzzle, rules), whole("trials", trials), seed_or_new(seed), moves)
