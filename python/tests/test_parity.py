"""The package gives what the command gives, and installs that command."""

import itertools
import json
import pickle
import signal
import subprocess
import sys
import sysconfig
from fractions import Fraction
from pathlib import Path
from typing import Any

import pytest
from command import ROOT, run

import torchbridge
from torchbridge.verify import verify

CLASSIC = [1, 2, 5, 10]
COMMANDS = [[sys.executable, "-m", "torchbridge"], [str(Path(sysconfig.get_path("scripts")) / "torchbridge")]]


@pytest.mark.parametrize(
    ("rules", "flags"),
    [
        ({"capacity": 3, "limit": Fraction(23, 2)}, "-c 3 --limit 23/2"),
        ({"unit": "s", "limit": "1min", "capacity": "unlimited"}, "--unit s --limit 1min -c unlimited"),
        ({"weights": [50, 60.5, 80, 90], "max_weight": "160 kg"}, "--weights 50,60.5,80,90 --max-weight 160"),
        ({"apart": [("A", 2)], "no_torch": {10}}, "--apart A,2 --no-torch 10"),
        ({"min_group": 2, "capacity": 3, "trusts": {1: ["B", 5]}}, "--min-group 2 -c 3 --trusts 1:B,5"),
        ({"torch": "far"}, "--torch far"),
        ({"method": "random", "trials": 5, "seed": 3}, "--method random --trials 5 --seed 3"),
        ({"method": "astar"}, "--method astar"),
    ],
)
def test_keywords_are_the_commands_flags(rules: dict[str, Any], flags: str) -> None:
    expected = run("solve", *CLASSIC, *flags.split(), "--format", "json").stdout.strip()
    for puzzle in [CLASSIC, "1 2 5 10", {"people": CLASSIC}]:
        assert pickle.loads(pickle.dumps(torchbridge.solve(puzzle, **rules))).to_json() == expected


def test_names_and_times_as_a_dict_a_text_or_a_file(tmp_path: Path) -> None:
    people = {"Zoë 🔦": 1, "O'Neil \\ud83d\\udd26": 2, "Cy": 5}
    (tmp_path / "people.csv").write_text("name,time\n" + "".join(f"{n},{t}\n" for n, t in people.items()), "utf-8")
    for puzzle in [people, json.dumps(people), tmp_path / "people.csv"]:
        solution = torchbridge.solve(puzzle)
        assert (solution.total, {name for one in solution.crossings for name in one.people}) == (8, set(people))
    with pytest.warns(UserWarning, match="Total"):
        assert torchbridge.solve({"Ann": 1, "Bob": 2, "Cy": 5, "Total": 8}).total == 8


@pytest.mark.parametrize(
    ("puzzle", "rules"),
    [
        ("4\n1\n2\n5\n10", {}),
        ("1, 3, 8, 10; 20", {}),
        ({"Ann": 1, "Bob": 2, "capacity": 3}, {}),
        ({"Ann": 1, "Bob": 2, "Bridge length": 100}, {}),
        (CLASSIC, {"capcity": 3}),
        (CLASSIC, {"no_torch": "AB"}),
        (CLASSIC, {"method": "magic"}),
    ],
)
def test_two_readings_or_a_slip_are_refused(puzzle: Any, rules: dict[str, Any]) -> None:
    with pytest.raises(torchbridge.Error):
        torchbridge.solve(puzzle, **rules)


def test_a_solution_or_a_schedule_is_an_answer() -> None:
    for rules, verdict in [
        ({}, "optimal"),
        ({"limit": 16}, "rightly-impossible"),
        ({"capacity": 1}, "rightly-impossible"),
    ]:
        for mode in [{}, {"strict": True}, {"thinking": True}]:
            assert torchbridge.check(CLASSIC, torchbridge.solve(CLASSIC, **rules), **mode, **rules).verdict == verdict
    listed = list(torchbridge.schedules(CLASSIC, within=19, moves="regular"))
    assert [torchbridge.check(CLASSIC, one).total for one in listed] == [17, 17, *[19] * 6]
    assert torchbridge.count(CLASSIC, within=19, moves="regular") == 8


def test_schedules_come_lazily_and_counts_have_every_digit() -> None:
    assert len(list(itertools.islice(torchbridge.schedules(range(1, 31), all=True), 3))) == 3
    assert torchbridge.count(range(1, 1001), all=True) > 10**7000
    with pytest.raises(torchbridge.TooLargeError, match="more than"):
        torchbridge.count(range(1, 6), all=True, moves="any")


def test_a_simulation_a_journey_and_a_proof() -> None:
    luck = torchbridge.simulate(CLASSIC, trials=1000, seed=7)
    assert luck.to_json() == run("simulate", *CLASSIC, "--trials=1000", "--seed=7", "--format=json").stdout.strip()
    assert (sum(one.probability for one in luck.totals), sum(one.count for one in luck.totals)) == (1, 1000)
    assert "<svg" in luck._repr_svg_()
    file = ROOT / "examples/journey.yaml"
    for journey in [file, file.read_text()]:
        assert str(torchbridge.journey(journey)) == run("journey", "-f", file).stdout.strip()
    assert "takes 21," in verify(torchbridge.solve(CLASSIC, no_torch=["A"]).proof())


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("line", ["1 2 5 10", "1 2 5 10 --limit 16", "--nonsense", "tree 1 2 3 4 5 6 7", "--help"])
def test_the_installed_command_is_the_command(command: list[str], line: str) -> None:
    ours, binary = subprocess.run([*command, *line.split()], capture_output=True, encoding="utf-8"), run(*line.split())
    assert (ours.returncode, ours.stdout, ours.stderr) == (binary.returncode, binary.stdout, binary.stderr)


@pytest.mark.parametrize("command", COMMANDS)
def test_ctrl_c_stops_it_and_leaves_no_file(command: list[str], tmp_path: Path) -> None:
    def heed_ctrl_c() -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    arguments = [*command, "batch", "-o", str(tmp_path / "out.jsonl")]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as running:
        while running.poll() is None and not any(tmp_path.iterdir()):
            pass
        running.send_signal(signal.SIGINT)
        assert (running.wait(), running.stderr.read(), list(tmp_path.iterdir())) == (-signal.SIGINT, b"", [])
