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
from fractions import Fraction
from pathlib import Path
from typing import Any

# Trips of a kind go one way (1 is over, -1 is back), hold someone of this rank or later, and hold all of these.
Kind = tuple[int, int, frozenset[int]]
# The sign times the number of trips of the kind is at least the target.
Condition = tuple[Kind, int, int]


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def fields(value: Any, needed: str, optional: str = "") -> Any:
    require(isinstance(value, dict), f"expected an object with {needed}")
    wrong = (value.keys() ^ set(needed.split())) - set(optional.split())
    require(not wrong, f"unknown or missing keys: {sorted(wrong)}")
    return value


def whole(value: Any) -> int:
    require(type(value) is int, f"{value!r} is not a whole number")
    return int(value)


def amount(value: Any) -> Fraction | int:
    number = Fraction(str(value))
    require(number >= 0, f"{value!r} is negative")
    return number.numerator if number.denominator == 1 else number


class Puzzle:
    """People are known by their rank in `order`, fastest first, so a trip takes the time of its highest rank."""

    def __init__(self, puzzle: Any, order: list[str]) -> None:
        fields(puzzle, "people", "title source unit capacity limit max_weight apart")
        self.size, named = len(puzzle["people"]), {}
        for index, entry in enumerate(puzzle["people"]):
            person = fields(entry if isinstance(entry, dict) else {"time": entry}, "time", "name weight carries_torch")
            named[person.get("name", chr(ord("A") + index) if self.size <= 26 else f"P{index + 1}")] = person
        require(len(named) == self.size and sorted(order) == sorted(named), "`order` must name everyone once")
        self.rank, people = {name: rank for rank, name in enumerate(order)}, [named[name] for name in order]
        self.times = [amount(person["time"]) for person in people]
        require(self.times == sorted(self.times), "`order` must go from the fastest to the slowest")
        self.carries = [person.get("carries_torch", True) for person in people]
        require(all(type(carries) is bool for carries in self.carries), "`carries_torch` must be true or false")
        self.seats = self.size if puzzle.get("capacity") == "unlimited" else whole(puzzle.get("capacity", 2))
        self.max_weight = amount(puzzle.get("max_weight", 0))
        self.weights = [amount(person["weight"]) if "max_weight" in puzzle else 0 for person in people]
        self.apart = {frozenset((self.rank[one], self.rank[other])) for one, other in puzzle.get("apart", [])}

    def fits(self, group: list[int]) -> bool:
        """Whether a group obeys the rules that no newcomer could mend."""
        light = sum(self.weights[one] for one in group) <= self.max_weight
        together = (frozenset((one, other)) for one in group for other in group if one < other)
        return len(group) <= self.seats and light and self.apart.isdisjoint(together)

    def replay(self, schedule: list[list[str]]) -> Fraction | int:
        everyone, total = set(range(self.size)), Fraction(0)
        far: set[int] = set()
        for index, names in enumerate(schedule):
            group, by_torch = [self.rank[name] for name in names], far if index % 2 else everyone - far
            present = far != everyone and len(set(group)) == len(group) and by_torch.issuperset(group)
            carried = any(self.carries[one] for one in group)
            require(present and carried and self.fits(group), f"crossing {index + 1} is illegal")
            far, total = far ^ set(group), total + self.times[max(group)]
        require(far == everyone, "the schedule leaves someone behind")
        return total

    def kind(self, trips: Any) -> Kind:
        way = {"over": 1, "back": -1}[fields(trips, "direction from with")["direction"]]
        return way, self.rank[trips["from"]], frozenset(self.rank[name] for name in trips["with"])

    def always_holds(self, condition: Condition) -> bool:
        """The slowest few need enough trips over to seat them, and to bear their weight."""
        (way, first, members), sign, target = condition
        fewer, slow = target - 1, self.weights[first:]
        return (
            (way, sign) == (1, 1)
            and not members
            and (fewer * self.seats < len(slow) or fewer * self.max_weight < sum(slow))
        )


def check_trips(
    puzzle: Puzzle, slowest: int, spare: Fraction | int, prices: list[int], bonuses: dict[frozenset[int], int]
) -> None:
    """No legal group of `slowest` and faster people earns more than `spare`, in prices and bonuses for holding sets."""
    bonus = sum(max(price, 0) for price in bonuses.values())

    def grow(group: list[int], earned: int, others: list[int]) -> None:
        carried, free = any(puzzle.carries[one] for one in group), puzzle.seats - len(group)
        extra = sum(price for members, price in bonuses.items() if members.issubset(group))
        require(not carried or earned + extra <= spare, "a legal trip earns more than it takes")
        # A group with no carrier gets one next. `others` has the dearest first, so the best that can follow only falls.
        for one in [one for one in others if free and (carried or puzzle.carries[one])]:
            others = [other for other in others if other != one]
            if earned + bonus + prices[one] + sum(max(prices[other], 0) for other in others[: free - 1]) <= spare:
                break
            if puzzle.fits([*group, one]):
                grow([*group, one], earned + prices[one], others)

    if puzzle.fits([slowest]):
        grow([slowest], prices[slowest], sorted(range(slowest), key=lambda one: -prices[one]))


def check_tree(puzzle: Puzzle, node: Any, given: set[Condition], too_fast: Fraction) -> None:
    """No schedule that meets the `given` conditions takes `too_fast` or less."""
    if "trips" in node:
        kind, count = puzzle.kind(fields(node, "trips count at_most more")["trips"]), whole(node["count"])
        check_tree(puzzle, node["at_most"], given | {(kind, -1, -count)}, too_fast)
        check_tree(puzzle, node["more"], given | {(kind, 1, count + 1)}, too_fast)
        return
    denominator, torch = whole(fields(node, "denominator people torch conditions")["denominator"]), whole(node["torch"])
    require(denominator > 0 and node["people"].keys() == puzzle.rank.keys(), "a leaf must price everyone")
    people, kinds = [whole(node["people"][name]) for name in puzzle.rank], []
    earned = sum(people) + torch
    for priced in node["conditions"]:
        key, sign = ("at_least", 1) if "at_least" in priced else ("at_most", -1)
        kind, price = puzzle.kind(fields(priced, f"trips {key} price")["trips"]), whole(priced["price"])
        condition = (kind, sign, sign * whole(priced[key]))
        require(price >= 0 and (condition in given or puzzle.always_holds(condition)), "a condition is not valid")
        earned += price * condition[2]
        kinds.append((kind, sign * price))
    require(earned > too_fast * denominator, "a leaf's prices add up to too little")
    for way in (1, -1):
        for slowest, time in enumerate(puzzle.times):
            spare, prices = time * denominator - way * torch, [way * price for price in people]
            bonuses: dict[frozenset[int], int] = {}
            for (kind_way, first, members), price in kinds:
                if kind_way == way and first <= slowest and max(members, default=0) <= slowest:
                    if len(members) > 1:
                        bonuses[members] = bonuses.get(members, 0) + price
                    else:  # Every one of these trips holds the slowest.
                        prices[min(members, default=slowest)] += price
            check_trips(puzzle, slowest, spare, prices, bonuses)


def verify(text: str) -> str:
    """Gives what the proof shows, or raises an error that says what is wrong with it."""

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        require(len(dict(pairs)) == len(pairs), "a key stands twice")
        return dict(pairs)

    proof = json.loads(text, parse_float=str, object_pairs_hook=once_each)
    require(whole(fields(proof, "version puzzle total schedule order tree")["version"]) == 1, "unknown version")
    puzzle, total = Puzzle(proof["puzzle"], proof["order"]), amount(proof["total"])
    require(puzzle.replay(proof["schedule"]) == total, "the schedule does not take `total`")
    # Every total is a multiple of the greatest time that divides everyone's.
    scale = math.lcm(*(time.denominator for time in puzzle.times))
    step = Fraction(math.gcd(*(int(time * scale) for time in puzzle.times)) or 1, scale)
    check_tree(puzzle, proof["tree"], set(), total - step)
    return f"Proved: the schedule is legal and takes {proof['total']}, and nothing is faster."


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python verify.py FILE")
    try:
        print(verify(Path(sys.argv[1]).read_text(encoding="utf-8")))
    except Exception as error:
        sys.exit(f"Not proved: {error if isinstance(error, ValueError) else repr(error)}")
