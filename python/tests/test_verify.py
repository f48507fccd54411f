"""verify.py accepts the command's proofs, and rejects any that is not one."""

import itertools
import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path

import pytest
from command import ROOT, run

from torchbridge.verify import BACK, OVER, Earnings, Puzzle, Search, check_trips, read_leaf, verify

WIDE = [json.loads(line) for line in (ROOT / "crates/torchbridge/tests/solvers/wide-bridges.jsonl").open()]


def proof_of(puzzle: object, folder: Path) -> str | None:
    path = folder / "proof.json"
    path.unlink(missing_ok=True)
    done = run("solve", "-f", "-", "--input-format", "json", "--proof", path, input=json.dumps(puzzle))
    assert (done.returncode == 3) != path.exists(), done.stderr
    return path.read_text(encoding="utf-8") if path.exists() else None


def leaves(node: dict) -> list[dict]:
    return leaves(node["at_most"]) + leaves(node["more"]) if "trips" in node else [node]


@pytest.fixture
def proof(tmp_path: Path) -> dict:
    """Forty people under all three house rules, in several cases."""
    return json.loads(proof_of(WIDE[3]["puzzle"], tmp_path) or "")


@pytest.mark.parametrize("level", range(1, 11))
def test_every_level_has_proofs(level: int, tmp_path: Path) -> None:
    for line in run("generate", "--level", level, "--count", 3, "--format", "jsonl").stdout.splitlines():
        item = json.loads(line)
        assert f"takes {item['optimum']}," in verify(proof_of(item["puzzle"], tmp_path) or "")


def test_small_puzzles_of_every_shape(tmp_path: Path) -> None:
    dice, proved = random.Random(17), 0
    for _ in range(150):
        times = dice.choice([[0, 1, 2], [1, 2, 5, 10, 99], ["1/3", 0.1, 2.5, 7], [3, 10**10 + 1, 10**10 + 8]])
        people = [
            {"time": dice.choice(times), "weight": dice.choice([1, 2.5, 4]), "carries_torch": dice.random() < 0.8}
            for _ in range(dice.randint(2, 8))
        ]
        puzzle = {"people": people, "capacity": dice.choice([2, 3, "unlimited"]), "max_weight": 8, "limit": 1}
        text = proof_of(puzzle | {"apart": [["A", "B"]] * dice.randint(0, 1)}, tmp_path)
        proved += text is not None and verify(text).startswith("Proved")
    assert proved > 120


def test_it_runs_alone_with_nothing_installed(proof: dict, tmp_path: Path) -> None:
    script = tmp_path / "verify.py"
    script.write_bytes((ROOT / "python/torchbridge/verify.py").read_bytes())
    for text, code in [(json.dumps(proof), 0), (json.dumps(proof | {"total": 569}), 1), ("[", 1), ("[]", 1)]:
        (tmp_path / "proof.json").write_text(text)
        done = subprocess.run([sys.executable, "-I", "-S", script, tmp_path / "proof.json"], capture_output=True)
        assert (done.returncode, b"Traceback" in done.stderr) == (code, False)


def raise_a_price(proof: dict) -> None:
    leaf = leaves(proof["tree"])[0]
    leaf["people"][proof["order"][-1]] += 5 * leaf["denominator"]


def add_condition(proof: dict, **condition: object) -> None:
    trips = {"direction": "over", "from": proof["order"][-1], "with": []}
    leaves(proof["tree"])[0]["conditions"].append({"trips": trips, "price": 0} | condition)


def dawdle(proof: dict) -> None:
    first = proof["schedule"][0]
    proof["schedule"][:0] = [first, first]
    proof["total"] += 2 * max(proof["puzzle"]["people"][int(name[1:]) - 1]["time"] for name in first)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (raise_a_price, "earns more than it takes"),
        (lambda proof: proof["tree"].pop("more"), "missing keys"),
        (lambda proof: proof.update(tree=proof["tree"]["more"]), "condition is not valid"),
        (lambda proof: proof["tree"].update(count=proof["tree"]["count"] + 1), "condition is not valid"),
        (lambda proof: add_condition(proof, at_least=2), "condition is not valid"),
        (lambda proof: add_condition(proof, at_most=1), "condition is not valid"),
        (lambda proof: add_condition(proof, at_least=1, price=-1), "condition is not valid"),
        (lambda proof: proof["puzzle"].update(max_weight=600), "earns more than it takes|not valid"),
        (lambda proof: proof["puzzle"].update(capacity=8), "earns more than it takes|not valid"),
        (lambda proof: proof["puzzle"].pop("apart"), "earns more than it takes"),
        (lambda proof: proof["puzzle"].update(capacity=3), "is illegal"),
        (lambda proof: proof["puzzle"].update(min_group=2), "unknown or missing"),
        (lambda proof: proof["puzzle"]["people"][0].update(start="far"), "unknown or missing"),
        (lambda proof: proof["order"].reverse(), "fastest to the slowest"),
        (lambda proof: proof["schedule"].pop(), "leaves someone behind"),
        (lambda proof: proof.update(version=2), "unknown version"),
        (dawdle, "add up to too little"),
    ],
)
def test_a_spoiled_proof_is_rejected(proof: dict, spoil: Callable[[dict], object], complaint: str) -> None:
    assert verify(json.dumps(proof)).startswith("Proved")
    spoil(proof)
    with pytest.raises(ValueError, match=complaint):
        verify(json.dumps(proof))


def test_where_there_is_no_proof_none_is_written(tmp_path: Path) -> None:
    for rules in [{"capacity": 1}, {"capacity": 3, "min_group": 2}, {"people": [1, {"time": 2, "start": "far"}]}]:
        assert proof_of({"people": [1, 1, 1, 100, 100, 100]} | rules, tmp_path) is None


def random_puzzle(dice: random.Random) -> dict:
    """Up to nine people, fastest first, each named for their rank. Ties and zeros are common."""
    names = [str(rank) for rank in range(dice.randint(2, 9))]
    weights = dice.choice([[0, 1, 2, 3], ["1/3", "2.5", 4], range(1, 10)])
    carriers = dice.choice([0.3, 0.7, 1])
    people = [
        {"name": name, "time": 0, "weight": dice.choice(weights), "carries_torch": dice.random() < carriers}
        for name in names
    ]
    puzzle = {
        "people": people,
        "capacity": dice.choice([1, 2, 3, 4, 5, "unlimited"]),
        "apart": [dice.choices(names, k=2) for _ in range(dice.choice([0, 0, 1, 4]))],
    }
    if dice.random() < 0.8:
        puzzle["max_weight"] = dice.choice([0, 4, "7.5", 12, 20])
    return puzzle


def names_in(puzzle: dict) -> list[str]:
    return [person["name"] for person in puzzle["people"]]


def legal_groups(puzzle: dict) -> Iterator[set[int]]:
    """By brute force, with no help from verify.py."""
    people = puzzle["people"]
    seats = len(people) if puzzle["capacity"] == "unlimited" else puzzle["capacity"]
    weights = [Fraction(person["weight"]) for person in people]
    for size in range(1, seats + 1):
        for group in itertools.combinations(range(len(people)), size):
            light = "max_weight" not in puzzle or sum(weights[one] for one in group) <= Fraction(puzzle["max_weight"])
            carried = any(people[one]["carries_torch"] for one in group)
            clash = any(one != other and {int(one), int(other)} <= set(group) for one, other in puzzle["apart"])
            if light and carried and not clash:
                yield set(group)


def random_earnings(dice: random.Random, puzzle: dict) -> Earnings:
    """Prices that may follow the weights closely, as the hardest do."""
    slope = dice.choice([0, 3, 50])
    noise = dice.choice([1, 5, 40])
    weights = [Fraction(person["weight"]) for person in puzzle["people"]]
    prices = [int(slope * weight) + dice.randint(-noise, noise) for weight in weights]
    ranks = range(len(prices))
    bonuses = {frozenset(dice.sample(ranks, 2)): dice.randint(-30, 30) for _ in range(dice.choice([0, 0, 1, 3]))}
    return Earnings(prices, bonuses)


@pytest.mark.parametrize("seed", range(4))
def test_the_search_agrees_with_brute_force(seed: int) -> None:
    dice = random.Random(seed)
    for _ in range(1000):
        puzzle = random_puzzle(dice)
        earnings = random_earnings(dice, puzzle)
        earned: dict[int, list[int]] = {slowest: [] for slowest in range(len(earnings.prices))}
        for group in legal_groups(puzzle):
            bonus = sum(bonus for members, bonus in earnings.bonuses.items() if members <= group)
            earned[max(group)].append(sum(earnings.prices[one] for one in group) + bonus)

        parsed = Puzzle(puzzle, names_in(puzzle))
        for slowest, amounts in earned.items():
            most = max(amounts, default=-(10**6))
            assert not Search(parsed, earnings, slowest, allowed=most).finds_one()
            assert Search(parsed, earnings, slowest, allowed=most - 1).finds_one() == bool(amounts)


def random_leaf(dice: random.Random, names: list[str]) -> dict:
    conditions = []
    for _ in range(dice.randint(0, 4)):
        members = dice.sample(names, dice.randint(0, 2))
        trips = {"direction": dice.choice(["over", "back"]), "from": dice.choice(names), "with": members}
        conditions.append({"trips": trips, dice.choice(["at_least", "at_most"]): 1, "price": dice.randint(0, 20)})
    people = {name: dice.randint(-10, 20) for name in names}
    return {"denominator": dice.randint(1, 5), "people": people, "torch": dice.randint(-9, 9), "conditions": conditions}


def trip_earns(leaf: dict, direction: str, group: set[int]) -> Fraction:
    """As docs/proofs.md defines it."""
    way = OVER if direction == "over" else BACK
    earned = way * (leaf["torch"] + sum(leaf["people"][str(one)] for one in group))
    for condition in leaf["conditions"]:
        trips = condition["trips"]
        holds_them = int(trips["from"]) <= max(group) and group.issuperset(map(int, trips["with"]))
        if trips["direction"] == direction and holds_them:
            earned += condition["price"] if "at_least" in condition else -condition["price"]
    return Fraction(earned, leaf["denominator"])


def with_every_time(puzzle: dict, time: Fraction) -> Puzzle:
    people = [person | {"time": str(time)} for person in puzzle["people"]]
    return Puzzle(puzzle | {"people": people}, names_in(puzzle))


def test_a_leaf_holds_just_when_no_trip_earns_too_much() -> None:
    dice = random.Random(5)
    for _ in range(500):
        puzzle = random_puzzle(dice)
        leaf = random_leaf(dice, names_in(puzzle))
        trips = itertools.product(["over", "back"], legal_groups(puzzle))
        most = max((trip_earns(leaf, direction, group) for direction, group in trips), default=0)
        if most <= 0:
            continue
        just_enough = with_every_time(puzzle, most)
        check_trips(just_enough, read_leaf(just_enough, leaf))
        too_fast = with_every_time(puzzle, most - Fraction(1, 1000))
        with pytest.raises(ValueError, match="earns more than it takes"):
            check_trips(too_fast, read_leaf(too_fast, leaf))


def crowd(seed: int) -> dict:
    """Fifty people with weights and carriers, ten at a time. docs/proofs.md has the times for these."""
    dice = random.Random(seed)
    people = [
        {"time": dice.randint(1, 100), "weight": dice.randint(40, 110), "carries_torch": dice.random() < 0.75}
        for _ in range(50)
    ]
    return {"people": people, "capacity": 10, "max_weight": 400 + 50 * (seed % 8)}


def test_a_crowd_under_a_weight_limit_needs_few_groups_tried(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    text = proof_of(crowd(2), tmp_path) or ""
    tried = itertools.count()
    grow = Search.grow

    def counted(search: Search, group: list[int], others: list[int]) -> bool:
        assert next(tried) < 20_000
        return grow(search, group, others)

    monkeypatch.setattr(Search, "grow", counted)
    assert verify(text).startswith("Proved")
