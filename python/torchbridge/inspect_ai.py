"""The task `torchbridge/bridge_torch`, which Inspect AI finds through the package's entry point."""

from typing import Literal

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState, generate

from . import Dataset, TooLargeError, check

__all__ = ["bridge_torch", "replay"]


@scorer(metrics=[accuracy(), stderr()])
def replay(prose: bool = False) -> Scorer:
    """Replays the model's schedule, so that every optimal one is correct, and not only the target."""

    async def score(state: TaskState, target: Target) -> Score:
        try:
            judgement = check(state.metadata["puzzle"], state.output.completion, strict=not prose)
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


@task
def bridge_torch(
    level: int = 5, seed: int = 0, size: int = 100, split: Literal["train", "test"] = "test", prose: bool = False
) -> Task:
    """Puts a `torchbridge.Dataset` to the model.

    With `prose`, answers are read in any form that `check` reads, and not only in the strict one.
    """
    samples = [
        Sample(
            id=item["id"],
            input=item["question"],
            target=item["solution"],
            metadata={name: value for name, value in item.items() if name in {"puzzle", "kind", "level", "optimum"}},
        )
        for item in Dataset(level, seed, size, split)
    ]
    return Task(dataset=MemoryDataset(samples, name="bridge_torch"), solver=generate(), scorer=replay(prose))
