"""Checking."""

import json
import pickle
from fractions import Fraction

import pytest
from command import run

import torchbridge

CLASSIC = [1, 2, 5, 10]
BEST = [["A", "B"], ["A"], ["C", "D"], ["B"], ["A", "B"]]
PROSE = """Let me think.

1. A and B cross (2 minutes).
2. A returns (1 minute).
3. C and D cross (10 minutes).
4. B returns (2 minutes).
5. A and B cross (2 minutes).

So everyone is over in 17 minutes."""


@pytest.mark.parametrize(
    ("answer", "verdict", "strictly"),
    [
        ("AB, A, AC, A, AD", "slower", "unreadable"),
        (PROSE, "optimal", "unreadable"),
        (f"Easy. <answer>{json.dumps(BEST)}</answer>", "optimal", "optimal"),
        ('[["A", "B", "C"]]', "illegal", "illegal"),
        ("impossible", "wrongly-impossible", "wrongly-impossible"),
        ("", "unreadable", "unreadable"),
    ],
)
def test_a_judgement_is_the_commands(answer: str, verdict: str, strictly: str) -> None:
    for flags, expected in [([], verdict), (["--strict"], strictly)]:
        judgement = torchbridge.check(CLASSIC, answer, strict=bool(flags))
        assert (judgement.verdict, judgement.correct) == (expected, expected == "optimal")
        assert judgement.to_json() + "\n" == run("check", *CLASSIC, *flags, "--format", "json", input=answer).stdout


def test_a_judgement_gives_its_grounds() -> None:
    slower = torchbridge.check([0.5, 1, 2.5, 5], "AB, A, AC, A, AD")
    assert (slower.score, slower.total, slower.optimum) == (17 / 19, Fraction(19, 2), Fraction(17, 2))
    assert pickle.loads(pickle.dumps(slower)) == slower
    illegal = torchbridge.check(CLASSIC, [("A", "B"), ("C",)])
    assert (illegal.score, illegal.step, illegal.total, len(illegal.crossings)) == (0, 2, None, 1)
    assert "C" in str(illegal.reason)


def test_every_schedule_and_the_writers_total_are_given() -> None:
    both = torchbridge.check(CLASSIC, "Mine: AB, A, CD, B, AB.\n\nYours: AB, A, AC, A, AD. Total: 18")
    assert (both.verdict, both.score, both.correct, both.claimed) == ("undecided", 0, False, 18)
    assert both.schedules == (torchbridge.Listed((1, 1), "optimal", 17), torchbridge.Listed((3, 3), "slower", 19))


@pytest.mark.parametrize("reply", [None, float("nan"), "cut off \ud83d", "\0", "[[[", 17, {}])
def test_a_broken_reply_scores_0(reply: object) -> None:
    for strict in [False, True]:
        assert torchbridge.check(CLASSIC, reply, strict=strict).score == 0


@pytest.mark.parametrize(
    ("answer", "correct"),
    [(17, True), (17.0, True), (Fraction(17), True), ("<answer>17</answer>", True), (19, False), (None, False)],
)
def test_a_total_can_be_judged_alone(answer: object, correct: bool) -> None:
    assert torchbridge.check(CLASSIC, answer, total_only=True).correct is correct


def test_people_may_be_numbered_by_their_place() -> None:
    by_place = [[1, 2], [1], [3, 4], [2], [1, 2]]
    assert torchbridge.check([1, 2, 5, 10], by_place, numbered=True).verdict == "optimal"
    assert torchbridge.check([1, 2, 5, 10], by_place).reason == "line 1: nobody takes 3 min"
