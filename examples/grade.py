"""Puts puzzles to a model, and grades its replies. After `pip install .`, run: python3 examples/grade.py"""

import json
from collections import Counter

import torchbridge


def ask(item: torchbridge.Item) -> str:
    """A stand-in for a model, which knows only the naive plan. Send `item["question"]` to yours here."""
    try:
        plan = torchbridge.solve(item["puzzle"], method="naive")
    except torchbridge.Error:
        return "Escorting breaks a rule. <answer>impossible</answer>"
    if plan.total is None or plan.total > item["puzzle"]["limit"]:
        return "Escorting is too slow. <answer>impossible</answer>"
    groups = [crossing.people for crossing in plan.crossings]
    return f"The fastest escorts the others. <answer>{json.dumps(groups)}</answer>"


def main() -> None:
    for level in [1, 3, 5]:
        items = torchbridge.Dataset(level=level, seed=7, size=500)
        judgements = [torchbridge.check(item["puzzle"], ask(item), prose=False) for item in items]
        correct = sum(bool(judgement.correct) for judgement in judgements)
        verdicts = Counter(judgement.verdict for judgement in judgements)
        counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        print(f"Level {level}: {correct / len(items):.1%} correct ({counts})")


if __name__ == "__main__":
    main()
