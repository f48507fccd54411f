"""verify.py accepts the command's proofs, and rejects any that is not one."""

import json
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest
from command import ROOT, run

from torchbridge.verify import verify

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
