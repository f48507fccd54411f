"""Solves two models of a one-way puzzle's trip equations with HiGHS, and prints the quicker result.

Usage: highs.py PUZZLE.json SECONDS [MODEL]
"""

import itertools
import json
import math
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import highspy

MOST_GROUPS = 500_000


def by_groups(solver: Any, puzzle: dict[str, Any], apart: list[set[int]], net: list[list[Any]]) -> None:
    """Counts the trips of each legal group."""
    people = puzzle["people"]
    for size in range(1, puzzle["capacity"] + 1):
        for group in itertools.combinations(range(len(people)), size):
            if (
                sum(people[one]["weight"] for one in group) <= (puzzle["max_weight"] or math.inf)
                and any(people[one]["carries_torch"] for one in group)
                and not any(pair.issubset(group) for pair in apart)
            ):
                for way in (1, -1):
                    trips = solver.addIntegral(obj=people[group[-1]]["time"])
                    for one in [*group, -1]:
                        net[one].append(way * trips)


def by_slowest(solver: Any, puzzle: dict[str, Any], apart: list[set[int]], net: list[list[Any]]) -> None:
    """Counts the trips of each slowest member, and how many of those hold each faster person. It may fall short."""
    people = puzzle["people"]
    for way, (slowest, person) in itertools.product((1, -1), enumerate(people)):
        trips = solver.addIntegral(obj=person["time"])
        holding = [*(solver.addIntegral() for _ in range(slowest)), trips]
        for one, count in [*enumerate(holding), (-1, trips)]:
            net[one].append(way * count)
        for count in holding[:-1]:
            solver.addConstr(count <= trips)
        solver.addConstr(solver.qsum(holding) <= puzzle["capacity"] * trips)
        if puzzle["max_weight"]:
            weight = solver.qsum(people[one]["weight"] * count for one, count in enumerate(holding))
            solver.addConstr(weight <= puzzle["max_weight"] * trips)
        if not person["carries_torch"]:
            carriers = [count for one, count in enumerate(holding) if people[one]["carries_torch"]]
            solver.addConstr(solver.qsum([*carriers, -1 * trips]) >= 0)
        for one, other in (pair for pair in apart if max(pair) <= slowest):
            solver.addConstr(holding[one] + holding[other] <= trips)


def solve(puzzle: dict[str, Any], seconds: float, model: str) -> None:
    """The people must be in order, fastest first."""
    solver = highspy.Highs()
    for option, value in [("output_flag", False), ("threads", 1), ("mip_rel_gap", 0.0)]:
        solver.setOptionValue(option, value)
    names = [person["name"] for person in puzzle["people"]]
    apart = [set(map(names.index, pair)) for pair in puzzle["apart"]]
    # Each person, and then the torch, goes over once more than they come back.
    net: list[list[Any]] = [[] for _ in range(len(names) + 1)]
    (by_groups if model == "groups" else by_slowest)(solver, puzzle, apart, net)
    for terms in net:
        solver.addConstr(solver.qsum(terms) == 1)
    # HiGHS can run far past its own time limit, so the wait is timed here.
    solving = threading.Thread(target=solver.run, daemon=True)
    start = time.perf_counter()
    solving.start()
    solving.join(seconds)
    seconds = time.perf_counter() - start
    proved = not solving.is_alive() and solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    print(json.dumps({"bound": round(solver.getObjectiveValue()) if proved else None, "seconds": seconds}), flush=True)
    os._exit(0)


def main() -> None:
    puzzle = json.loads(Path(sys.argv[1]).read_text())
    if len(sys.argv) > 3:
        solve(puzzle, float(sys.argv[2]), sys.argv[3])
    can_list = math.comb(len(puzzle["people"]), puzzle["capacity"]) < MOST_GROUPS
    models = ["slowest", "groups"] if can_list else ["slowest"]
    results = [json.loads(subprocess.check_output([sys.executable, *sys.argv, model])) for model in models]
    print(json.dumps(min(results, key=lambda result: result["seconds"])))


if __name__ == "__main__":
    main()
