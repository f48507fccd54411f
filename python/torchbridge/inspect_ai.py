"""The task `torchbridge/bridge_torch`, which Inspect AI finds through the package's entry point."""

from collections.abc import Sequence
from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import (
    CORRECT,
    INCORRECT,
    Metric,
    SampleScore,
    Score,
    Scorer,
    Target,
    accuracy,
    grouped,
    metric,
    scorer,
    stderr,
)
from inspect_ai.solver import TaskState, generate

from . import Dataset, TooLargeError, check

__all__ = ["bridge_torch", "replay"]

# It rises whenever the same replies could get other scores.
_VERSION = 1


def _replay(prose: bool = False, strict: bool = False) -> Scorer:
    """Replays the model's schedule, so that every optimal one is correct, and not only the target.

    The options are those of `torchbridge.check`.
    """

    async def score(state: TaskState, target: Target) -> Score:
        # What stands in a reply that was cut off may be only a draft.
        if state.output.choices and state.output.stop_reason in {"max_tokens", "model_length"}:
            return Score(value=INCORRECT, explanation="cut off by the token limit", metadata={"failure": "cut_off"})
        try:
            judgement = check(state.metadata["puzzle"], state.output.completion, prose=prose, strict=strict)
        except TooLargeError as error:
            # A runaway reply must not end the evaluation.
            return Score(value=INCORRECT, explanation=str(error), metadata={"failure": "unreadable"})
        failure = "unreadable" if judgement.verdict in {"unreadable", "undecided"} else "wrong"
        return Score(
            value=CORRECT if judgement.correct else INCORRECT,
            answer="; ".join(" + ".join(crossing.people) for crossing in judgement.crossings) or None,
            explanation=": ".join(filter(None, [judgement.verdict, judgement.reason])),
            metadata={
                "verdict": judgement.verdict,
                "score": judgement.score,
                "failure": None if judgement.correct else failure,
            },
        )

    return score


def _failures() -> Metric:
    """How many replies were cut off by the token limit, how many were unreadable, and how many were wrong."""

    def count(scores: list[SampleScore]) -> dict[str, int]:
        failures = [(one.score.metadata or {}).get("failure") for one in scores]
        return {kind: failures.count(kind) for kind in ("cut_off", "unreadable", "wrong")}

    return count


# Inspect logs a scorer's or a metric's name without its package, and loads a package only for a name that has it. So
# each has the package twice, and the name that it leaves in a log stands for the same one.
failures = metric(name="torchbridge/failures", scores="unreduced")(_failures)
metric(name="failures", scores="unreduced")(_failures)
replay = scorer(metrics=[accuracy(), stderr(), failures()], name="torchbridge/replay")(_replay)
scorer(metrics=[accuracy(), stderr(), failures()], name="replay")(_replay)


@task
def bridge_torch(
    level: int | str | Sequence[int | str] = 5,
    seed: int = 0,
    size: int = 100,
    split: Literal["train", "test"] = "test",
    prose: bool = False,
    strict: bool = False,
) -> Task:
    """Puts `size` items of each level to the model. The last two options are those of `torchbridge.check`."""
    given = level.split(",") if isinstance(level, str) else level if isinstance(level, Sequence) else [level]
    levels = sorted({int(one) if isinstance(one, str) else one for one in given})
    samples = [
        Sample(
            id=item["id"],
            input=item["question"],
            target=item["solution"],
            metadata={name: value for name, value in item.items() if name in {"puzzle", "kind", "level", "optimum"}},
        )
        for one in levels
        for item in Dataset(one, seed, size, split)
    ]
    by_level = grouped(accuracy(), "level", all=False, name_template="level {group_name}")
    return Task(
        dataset=MemoryDataset(samples, name="bridge_torch"),
        solver=generate(),
        scorer=replay(prose, strict),
        metrics=[accuracy(), stderr(), failures(), by_level] if len(levels) > 1 else None,
        version=_VERSION,
    )
