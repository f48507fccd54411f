"""Bad input, Ctrl-C and threads."""

import json
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any

import pandas
import pytest
from command import run

import torchbridge


@pytest.mark.parametrize(
    "puzzle",
    [
        {"people": [1, -2]},
        {"people": [1, {"time": "soon"}]},
        {"people": [1, True]},
        {"people": [1, 2], "capcity": 3},
        {"people": [1, 2], "apart": [["A", "Zed"]]},
        {"people": [10**40]},
    ],
)
def test_bad_input_has_the_commands_message(puzzle: dict[str, Any]) -> None:
    ran = run("solve", "--input-format", "json", json.dumps(puzzle))
    with pytest.raises(torchbridge.Error) as raised:
        torchbridge.solve(puzzle)
    error = pickle.loads(pickle.dumps(raised.value))
    assert issubclass(type(error), ValueError)
    assert ran.stderr.splitlines()[0].endswith(f": {error}")
    assert error.help is None or f"help: {error.help}" in ran.stderr
    assert isinstance(error, torchbridge.TooLargeError) == (ran.returncode == 3)


def test_an_error_names_its_field() -> None:
    with pytest.raises(torchbridge.Error) as raised:
        torchbridge.check([1, {"time": "soon"}], "AB")
    assert raised.value.field == "people.1.time"


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (torchbridge.solve, {"puzzle": b"1 2 5 10"}, "bytes"),
        (torchbridge.solve, {"puzzle": pandas.DataFrame([[1, 2], [5, 10]])}, "DataFrame"),
        (torchbridge.solve, {"puzzle": None}, "people"),
        (torchbridge.solve, {"puzzle": [1, object()]}, "object"),
        (torchbridge.solve, {"puzzle": [1, float("nan")]}, "float"),
        (torchbridge.tree, {"puzzle": [1, 2], "format": "png"}, "no format"),
        (torchbridge.tree, {"puzzle": [1, 2], "depth": -1}, "depth"),
        (torchbridge.tree, {"puzzle": range(1, 10)}, "nodes"),
        (torchbridge.graph, {"puzzle": [1, 2], "moves": "some"}, "some"),
        (torchbridge.Dataset, {"level": 11}, "level 11"),
        (torchbridge.Dataset, {"level": 300}, "level"),
        (torchbridge.Dataset, {"level": 1.5}, "level"),
        (torchbridge.Dataset, {"level": 1, "seed": -1}, "seed"),
        (torchbridge.Dataset, {"level": 1, "size": 10**9}, "1,000,000"),
        (torchbridge.Dataset, {"level": 1, "split": "dev"}, "dev"),
    ],
)
def test_bad_arguments_are_named(function: Callable[..., object], arguments: dict[str, Any], words: str) -> None:
    with pytest.raises(torchbridge.Error, match=words):
        function(**arguments)


def test_other_threads_run_during_long_work_and_ctrl_c_stops_it() -> None:
    """The other thread can send its signal only if the GIL is released, and the search is far from done by then."""
    # Only the search takes a puzzle in which someone starts on the far bank.
    searched = json.dumps({"people": [*range(1, 22), {"time": 22, "start": "far"}], "capacity": 3})
    started = threading.Event()
    finished: list[object] = []

    def interrupt() -> None:
        started.wait()
        signal.raise_signal(signal.SIGINT)

    def search() -> None:
        started.set()
        # `extend` stores a result with no bytecode in between, where a late signal could be raised instead.
        finished.extend(map(torchbridge._native.Solved, [searched], ["auto"], [1], [0]))

    handler, interval = signal.signal(signal.SIGINT, signal.default_int_handler), sys.getswitchinterval()
    # Python itself must not switch threads.
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=interrupt).start()
        with pytest.raises(KeyboardInterrupt):
            search()
    finally:
        sys.setswitchinterval(interval)
        signal.signal(signal.SIGINT, handler)
    assert finished == []


def test_a_riddle_brings_its_proposal() -> None:
    with pytest.raises(torchbridge.Error, match="riddle") as raised:
        torchbridge.solve("Four hikers have a lamp that lasts 17 minutes. They need 1, 2, 5 and 10 minutes.")
    proposal = pickle.loads(pickle.dumps(raised.value)).proposal
    assert proposal["limit"] == torchbridge.solve(proposal).total == 17
