"""Puts each puzzle of a generated set to a model, and grades the replies: python3 grade.py set.jsonl"""

import json
import re
import subprocess
import sys
from collections import Counter


def ask(question: str) -> str:
    """A stand-in for a model, in which the fastest escorts everyone. Call yours here."""
    people = re.findall(r"(\w+) takes (\d+) minute", question)
    fastest, *others = [name for name, time in sorted(people, key=lambda person: int(person[1]))]
    crossings = [group for other in others for group in ([fastest, other], [fastest])]
    return f"{fastest} escorts the others. <answer>{json.dumps(crossings[:-1])}</answer>"


def main(path: str) -> None:
    verdicts: Counter[tuple[str, str]] = Counter()
    command = ["torchbridge", "batch", "--strict"]
    with (
        open(path, encoding="utf-8") as puzzles,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as grader,
    ):
        assert grader.stdin and grader.stdout
        for line in puzzles:
            item = json.loads(line)
            item["answer"] = ask(item["question"])
            print(json.dumps(item), file=grader.stdin, flush=True)
            graded = json.loads(grader.stdout.readline())
            verdicts[item["kind"], graded.get("verdict", "error")] += 1
    for (kind, verdict), count in sorted(verdicts.items()):
        print(f"{kind} puzzles: {count} {verdict}")


if __name__ == "__main__":
    main(sys.argv[1])
