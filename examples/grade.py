"""Puts puzzles to a model, and grades its replies. After `pip install .`, run: python3 examples/grade.py"""

import json
from collections import Counter

import torchbridge


def ask(item: torchbridge.Item) -> str:
    """A stand-in for a model, in which the fastest escorts everyone. Send `item["question"]` to yours here."""
    people = sorted(item["puzzle"]["people"], key=lambda person: person["time"])
    fastest, *others = [person["name"] for person in people]
    crossings = [group for other in others for group in ([fastest, other], [fastest])]
    return f"{fastest} escorts the others. <answer>{json.dumps(crossings[:-1])}</answer>"


def main() -> None:
    for level in [1, 3, 5]:
        items = torchbridge.Dataset(level=level, seed=7, size=100)
        judgements = [torchbridge.check(item["puzzle"], ask(item), strict=True) for item in items]
        correct = sum(bool(judgement.correct) for judgement in judgements)
        verdicts = Counter(judgement.verdict for judgement in judgements)
        counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        print(f"Level {level}: {correct / len(items):.0%} correct ({counts})")


if __name__ == "__main__":
    main()
