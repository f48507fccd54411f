"""The task `torchbridge/bridge_torch`, which Inspect AI finds through the package's entry point."""

from collections.abc import Sequence
from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, grouped, scorer, stderr
from inspect_ai.solver import TaskState, generate

from . import Dataset, TooLargeError, check

__all__ = ["bridge_torch", "replay"]


def _replay(prose: bool = False, strict: bool = False, thinking: bool = False) -> Scorer:
    """Replays the model's schedule, so that every optimal one is correct, and not only the target.

    The options are those of `torchbridge.check`.
    """

    async def score(state: TaskState, target: Target) -> Score:
        try:
            judgement = check(
                state.metadata["puzzle"], state.output.completion, prose=prose, strict=strict, thinking=thinking
            )
        except TooLargeError as error:
            # A runaway reply must not end the evaluation.
            return Score(value=INCORRECT, explanation=str(error))
        return Score(
            value=CORRECT if judgement.correct else INCORRECT,
            answer="; ".join(" + ".join(crossing.people) for crossing in judgement.crossings) or None,
            explanation=": ".join(filter(None, [judgement.verdict, judgement.reason])),
            metadata={"verdict": judgement.verdict, "score": judgement.score},
        )

    return score


# Inspect logs a scorer's name without its package, and loads a package only for a name that has it. So `replay` has
# the package twice, and the name that it leaves in a log stands for the same scorer.
replay = scorer(metrics=[accuracy(), stderr()], name="torchbridge/replay")(_replay)
scorer(metrics=[accuracy(), stderr()], name="replay")(_replay)


@task
def bridge_torch(
    level: int | str | Sequence[int | str] = 5,
    seed: int = 0,
    size: int = 100,
    split: Literal["train", "test"] = "test",
    prose: bool = False,
    strict: bool = False,
    thinking: bool = False,
) -> Task:
    """Puts `size` items of each level to the model. The last three options are those of `torchbridge.check`."""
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
        scorer=replay(prose, strict, thinking),
        metrics=[accuracy(), stderr(), by_level] if len(levels) > 1 else None,
    )
