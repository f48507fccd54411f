"""Checks a proof from `torchbridge solve --proof FILE`. Usage: python verify.py FILE

It exits 0 only if the schedule is legal, takes `total`, and no schedule is faster. It trusts nothing in the file.

The idea: put a price on each person and on the torch. A trip over earns the prices of its members and the torch, and
a trip back pays them. Each goes over once more than it comes back, so every schedule earns each price exactly once.
If no legal trip earns more than it takes, no schedule takes less than the sum of the prices.

A condition, such as "at least 3 trips of this kind", has a price too, which each trip of that kind earns (or pays,
for "at most"). The tree splits the schedules by such conditions, and each leaf has prices for those that reach it.
"""

import json
import math
import sys
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

OVER, BACK = 1, -1
AT_LEAST, AT_MOST = 1, -1


class Kind(NamedTuple):
    """The trips that go this `way`, hold someone of rank `first` or later, and hold all the `members`."""

    way: int
    first: int
    members: frozenset[int]


class Condition(NamedTuple):
    """A schedule has `AT_LEAST` or `AT_MOST` this `number` of trips of a kind."""

    kind: Kind
    sign: int
    number: int


# Reading values


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    require(len(dict(pairs)) == len(pairs), "a key stands twice")
    return dict(pairs)


def require_keys(value: Any, needed: str, optional: str = "") -> None:
    require(isinstance(value, dict), f"expected an object with {needed}")
    missing = set(needed.split()) - value.keys()
    unknown = value.keys() - set(needed.split()) - set(optional.split())
    require(not missing and not unknown, f"unknown or missing keys: {sorted(missing | unknown)}")


def whole(value: Any) -> int:
    require(type(value) is int, f"{value!r} is not a whole number")
    return int(value)


def amount(value: Any) -> Fraction:
    number = Fraction(str(value))
    require(number >= 0, f"{value!r} is negative")
    return number


def common_step(amounts: list[Fraction]) -> Fraction:
    """The greatest amount that divides all of these, or 1 if all are 0."""
    scale = math.lcm(*(each.denominator for each in amounts))
    divisor = math.gcd(*(int(each * scale) for each in amounts))
    return Fraction(divisor or 1, scale)


# The puzzle and the schedule


def read_people(entries: Any, order: list[str]) -> list[dict[str, Any]]:
    """The puzzle's people, in the given order of their names."""
    named = {}
    for index, entry in enumerate(entries):
        person = entry if isinstance(entry, dict) else {"time": entry}
        require_keys(person, "time", optional="name weight carries_torch")
        default_name = chr(ord("A") + index) if len(entries) <= 26 else f"P{index + 1}"
        named[person.get("name", default_name)] = person
    require(len(named) == len(entries) and sorted(order) == sorted(named), "`order` must name everyone once")
    return [named[name] for name in order]


def read_weights(puzzle: Any, people: list[dict[str, Any]]) -> tuple[list[int], int]:
    """Everyone's weight and the limit, in a unit that makes them whole. With no limit, all are 0."""
    if "max_weight" not in puzzle:
        return [0] * len(people), 0
    weights = [amount(person["weight"]) for person in people]
    limit = amount(puzzle["max_weight"])
    unit = common_step([*weights, limit])
    return [weight // unit for weight in weights], limit // unit


def read_rivals(pairs: Any, rank: dict[str, int]) -> list[set[int]]:
    """For each person, the others who may not cross with them."""
    rivals: list[set[int]] = [set() for _ in rank]
    for one, other in pairs:
        if rank[one] != rank[other]:
            rivals[rank[one]].add(rank[other])
            rivals[rank[other]].add(rank[one])
    return rivals


class Puzzle:
    """People are known by their rank in `order`, fastest first, so a trip takes the time of its highest rank."""

    def __init__(self, puzzle: Any, order: list[str]) -> None:
        require_keys(puzzle, "people", optional="title source unit capacity limit max_weight apart")
        people = read_people(puzzle["people"], order)
        self.rank = {name: rank for rank, name in enumerate(order)}

        self.times = [amount(person["time"]) for person in people]
        require(self.times == sorted(self.times), "`order` must go from the fastest to the slowest")

        self.carries = [person.get("carries_torch", True) for person in people]
        require(all(type(carries) is bool for carries in self.carries), "`carries_torch` must be true or false")

        capacity = puzzle.get("capacity", 2)
        self.seats = len(people) if capacity == "unlimited" else whole(capacity)
        self.weights, self.max_weight = read_weights(puzzle, people)
        self.rivals = read_rivals(puzzle.get("apart", []), self.rank)

    def weight(self, group: list[int]) -> int:
        return sum(self.weights[one] for one in group)

    def has_carrier(self, group: list[int]) -> bool:
        return any(self.carries[one] for one in group)

    def fits(self, group: list[int]) -> bool:
        """Whether a group obeys the rules that no newcomer could mend."""
        peaceful = all(self.rivals[one].isdisjoint(group) for one in group)
        return peaceful and len(group) <= self.seats and self.weight(group) <= self.max_weight


def replay(puzzle: Puzzle, schedule: list[list[str]]) -> Fraction:
    """The time that a schedule takes. It must be legal, and bring everyone over."""
    everyone = set(puzzle.rank.values())
    far: set[int] = set()
    total = Fraction(0)
    for index, names in enumerate(schedule):
        group = [puzzle.rank[name] for name in names]
        by_torch = far if index % 2 else everyone - far
        present = len(set(group)) == len(group) and by_torch.issuperset(group)
        legal = present and puzzle.has_carrier(group) and puzzle.fits(group)
        require(legal and far != everyone, f"crossing {index + 1} is illegal")
        far ^= set(group)
        total += puzzle.times[max(group)]
    require(far == everyone, "the schedule leaves someone behind")
    return total


# The search for a trip that earns too much


@dataclass
class Earnings:
    """A group earns each member's price, and the bonus of each set that it holds whole. Either may be negative."""

    prices: list[int]
    bonuses: dict[frozenset[int], int]

    def of_members(self, group: list[int]) -> int:
        return sum(self.prices[one] for one in group)

    def of(self, group: list[int]) -> int:
        bonus = sum(bonus for members, bonus in self.bonuses.items() if members.issubset(group))
        return self.of_members(group) + bonus


def choose_rate(puzzle: Puzzle, prices: list[int], slowest: int) -> int:
    """A charge per unit of weight at which the best companions just fit. Any rate from 0 up is sound; this is fast."""
    weights = puzzle.weights
    paying = [one for one in range(slowest) if prices[one] > 0]
    low = 0
    high = max((prices[one] // weights[one] for one in paying if weights[one]), default=0)
    while low < high:
        rate = (low + high) // 2
        gains = {one: prices[one] - rate * weights[one] for one in paying}
        gainers = sorted((one for one in paying if gains[one] > 0), key=gains.__getitem__, reverse=True)
        if puzzle.weight([slowest, *gainers[: puzzle.seats - 1]]) > puzzle.max_weight:
            low = rate + 1
        else:
            high = rate
    return low


class Search:
    """Looks among the legal groups of `slowest` and faster people for one that earns more than `allowed`."""

    def __init__(self, puzzle: Puzzle, earnings: Earnings, slowest: int, allowed: int) -> None:
        self.puzzle = puzzle
        self.earnings = earnings
        self.slowest = slowest
        self.allowed = allowed
        self.best_bonus = sum(bonus for bonus in earnings.bonuses.values() if bonus > 0)
        self.in_bonus = {one for members in earnings.bonuses for one in members}
        self.rate = choose_rate(puzzle, earnings.prices, slowest)
        # A person's gain is their price, less the charge for their weight.
        self.gains = [price - self.rate * weight for price, weight in zip(earnings.prices, puzzle.weights, strict=True)]

    def finds_one(self) -> bool:
        faster = sorted(range(self.slowest), key=lambda one: self.gains[one], reverse=True)
        return self.puzzle.fits([self.slowest]) and self.grow([self.slowest], faster)

    def grow(self, group: list[int], others: list[int]) -> bool:
        """Whether a group that fits earns too much, alone or with some `others`, who come greatest gain first."""
        carried = self.puzzle.has_carrier(group)
        if carried and self.earnings.of(group) > self.allowed:
            return True
        others = self.who_can_join(group, others)
        # A group with no carrier takes one next: it needs one, and the order of joining does not matter.
        while newcomers := [one for one in others if carried or self.puzzle.carries[one]]:
            newcomer = newcomers[0]
            others.remove(newcomer)
            # Later newcomers gain no more and have fewer others to choose from, so their ceilings are no higher.
            if self.ceiling(group, newcomer, others) <= self.allowed:
                return False
            if self.grow([*group, newcomer], others):
                return True
            # A group with someone worse in the newcomer's place earns no more than a legal group that was just cleared.
            others = [other for other in others if not self.can_replace(newcomer, other)]
        return False

    def who_can_join(self, group: list[int], others: list[int]) -> list[int]:
        """Those who fit in the group. Whoever does not would fit in no larger one."""
        puzzle = self.puzzle
        if len(group) == puzzle.seats:
            return []
        room = puzzle.max_weight - puzzle.weight(group)
        return [one for one in others if puzzle.weights[one] <= room and puzzle.rivals[one].isdisjoint(group)]

    def ceiling(self, group: list[int], newcomer: int, others: list[int]) -> int:
        """The most that the group could earn with the newcomer and any of the others."""
        free_seats = self.puzzle.seats - len(group) - 1
        best_gains = self.gains[newcomer] + sum(max(self.gains[one], 0) for one in others[:free_seats])
        # Those who join earn their gains plus the charge for their weight, and they weigh no more than the room left.
        room = self.puzzle.max_weight - self.puzzle.weight(group)
        return self.earnings.of_members(group) + self.best_bonus + best_gains + self.rate * room

    def can_replace(self, one: int, other: int) -> bool:
        """Whether any group still fits, and earns no less, with `one` in the place of `other`."""
        return (
            self.puzzle.weights[one] <= self.puzzle.weights[other]
            and self.earnings.prices[one] >= self.earnings.prices[other]
            and not self.puzzle.rivals[one]
            and self.in_bonus.isdisjoint((one, other))
        )


# The tree


@dataclass
class Leaf:
    """Prices, each of which is a time when divided by the `denominator`."""

    denominator: int
    torch: int
    people: list[int]
    conditions: list[tuple[Condition, int]]

    def total(self) -> Fraction:
        """The least that a schedule earns, if it meets the conditions."""
        of_conditions = sum(condition.sign * condition.number * price for condition, price in self.conditions)
        return Fraction(sum(self.people) + self.torch + of_conditions, self.denominator)

    def earnings(self, way: int, slowest: int) -> Earnings:
        """What the trips that go this way, with this slowest member, earn apart from the torch."""
        prices = [way * price for price in self.people]
        bonuses: dict[frozenset[int], int] = {}
        for (kind, sign, _), price in self.conditions:
            if kind.way != way or kind.first > slowest or any(one > slowest for one in kind.members):
                continue
            # Every one of these trips holds the slowest, who so stands for a kind that names nobody.
            members = kind.members or frozenset([slowest])
            if len(members) == 1:
                prices[min(members)] += sign * price
            else:
                bonuses[members] = bonuses.get(members, 0) + sign * price
        return Earnings(prices, bonuses)


def read_kind(puzzle: Puzzle, trips: Any) -> Kind:
    require_keys(trips, "direction from with")
    way = {"over": OVER, "back": BACK}[trips["direction"]]
    members = frozenset(puzzle.rank[name] for name in trips["with"])
    return Kind(way, puzzle.rank[trips["from"]], members)


def read_priced_condition(puzzle: Puzzle, entry: Any) -> tuple[Condition, int]:
    key, sign = ("at_least", AT_LEAST) if "at_least" in entry else ("at_most", AT_MOST)
    require_keys(entry, f"trips {key} price")
    condition = Condition(read_kind(puzzle, entry["trips"]), sign, whole(entry[key]))
    return condition, whole(entry["price"])


def read_leaf(puzzle: Puzzle, node: Any) -> Leaf:
    require_keys(node, "denominator people torch conditions")
    denominator = whole(node["denominator"])
    require(denominator > 0 and node["people"].keys() == puzzle.rank.keys(), "a leaf must price everyone")
    people = [whole(node["people"][name]) for name in puzzle.rank]
    conditions = [read_priced_condition(puzzle, entry) for entry in node["conditions"]]
    return Leaf(denominator, whole(node["torch"]), people, conditions)


def always_holds(puzzle: Puzzle, condition: Condition) -> bool:
    """The slowest few need enough trips over to seat them, and to bear their weight."""
    kind = condition.kind
    if condition.sign != AT_LEAST or kind.way != OVER or kind.members:
        return False
    fewer_trips = condition.number - 1
    weights = puzzle.weights[kind.first :]
    return fewer_trips * puzzle.seats < len(weights) or fewer_trips * puzzle.max_weight < sum(weights)


def check_trips(puzzle: Puzzle, leaf: Leaf) -> None:
    """No legal trip earns more than it takes."""
    for way in (OVER, BACK):
        for slowest, time in enumerate(puzzle.times):
            # Earnings are whole, so they pass a number just when they pass its floor.
            allowed = math.floor(time * leaf.denominator) - way * leaf.torch
            search = Search(puzzle, leaf.earnings(way, slowest), slowest, allowed)
            require(not search.finds_one(), "a legal trip earns more than it takes")


def check_leaf(puzzle: Puzzle, leaf: Leaf, given: set[Condition], too_fast: Fraction) -> None:
    for condition, price in leaf.conditions:
        holds = condition in given or always_holds(puzzle, condition)
        require(holds and price >= 0, "a condition is not valid")
    require(leaf.total() > too_fast, "a leaf's prices add up to too little")
    check_trips(puzzle, leaf)


def check_tree(puzzle: Puzzle, node: Any, given: set[Condition], too_fast: Fraction) -> None:
    """No schedule that meets the `given` conditions takes `too_fast` or less."""
    if "trips" not in node:
        check_leaf(puzzle, read_leaf(puzzle, node), given, too_fast)
        return
    require_keys(node, "trips count at_most more")
    kind = read_kind(puzzle, node["trips"])
    count = whole(node["count"])
    check_tree(puzzle, node["at_most"], given | {Condition(kind, AT_MOST, count)}, too_fast)
    check_tree(puzzle, node["more"], given | {Condition(kind, AT_LEAST, count + 1)}, too_fast)


def verify(text: str) -> str:
    """Gives what the proof shows, or raises an error that says what is wrong with it."""
    proof = json.loads(text, parse_float=str, object_pairs_hook=once_each)
    require_keys(proof, "version puzzle total schedule order tree")
    require(whole(proof["version"]) == 1, "unknown version")
    puzzle = Puzzle(proof["puzzle"], proof["order"])
    total = amount(proof["total"])
    require(replay(puzzle, proof["schedule"]) == total, "the schedule does not take `total`")
    # Every schedule takes a multiple of the step, so a faster one is faster by a step or more.
    too_fast = total - common_step(puzzle.times)
    check_tree(puzzle, proof["tree"], set(), too_fast)
    return f"Proved: the schedule is legal and takes {proof['total']}, and nothing is faster."


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python verify.py FILE")
    try:
        print(verify(Path(sys.argv[1]).read_text(encoding="utf-8")))
    except Exception as error:
        sys.exit(f"Not proved: {error if isinstance(error, ValueError) else repr(error)}")
