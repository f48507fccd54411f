"""Solves a one-way puzzle's trip equations with HiGHS. Usage: highs.py PUZZLE.json SECONDS"""

import itertools
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import highspy


def legal_groups(puzzle: dict[str, Any]) -> Iterator[tuple[int, ...]]:
    people = puzzle["people"]
    apart = {frozenset(pair) for pair in puzzle["apart"]}
    for size in range(1, puzzle["capacity"] + 1):
        for group in itertools.combinations(range(len(people)), size):
            members = [people[index] for index in group]
            pairs = itertools.combinations((member["name"] for member in members), 2)
            if (
                sum(member["weight"] for member in members) <= puzzle["max_weight"]
                and any(member["carries_torch"] for member in members)
                and apart.isdisjoint(map(frozenset, pairs))
            ):
                yield group


def main() -> None:
    puzzle = json.loads(Path(sys.argv[1]).read_text())
    people = puzzle["people"]
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("mip_rel_gap", 0.0)
    # Each person, and then the torch, goes over once more than they come back.
    for _ in range(len(people) + 1):
        solver.addRow(1, 1, 0, [], [])
    for group in legal_groups(puzzle):
        rows = [*group, len(people)]
        pace = max(people[index]["time"] for index in group)
        for way in (1, -1):
            solver.addCol(pace, 0, highspy.kHighsInf, len(rows), rows, [way] * len(rows))
            solver.changeColIntegrality(solver.getNumCol() - 1, highspy.HighsVarType.kInteger)
    # HiGHS can run far past its own time limit, so the wait is timed here.
    solving = threading.Thread(target=solver.run, daemon=True)
    start = time.perf_counter()
    solving.start()
    solving.join(float(sys.argv[2]))
    seconds = time.perf_counter() - start
    proved = not solving.is_alive() and solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
    optimum = round(solver.getObjectiveValue()) if proved else None
    print(json.dumps({"optimum": optimum, "seconds": seconds}), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
