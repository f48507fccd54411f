"""Importing this registers `bridge_torch` with reasoning-gym."""

from dataclasses import dataclass
from typing import Any, Literal

from reasoning_gym.coaching import BaseCurriculum, ScalarAttributeDefinition
from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import register_dataset

from . import Dataset, TooLargeError, _native, check
from ._values import to_json

__all__ = ["BridgeTorchConfig", "BridgeTorchCurriculum", "BridgeTorchDataset"]

_NAME = "bridge_torch"
# The most items that one seed has.
_SET_SIZE = 1_000_000


@dataclass
class BridgeTorchConfig:
    """The arguments of `torchbridge.Dataset`, except that no seed means a new one; and two of `torchbridge.check`."""

    level: int = 1
    seed: int | None = None
    size: int = 500
    split: Literal["train", "test"] = "test"
    prose: bool = False
    strict: bool = False

    def validate(self) -> None:
        Dataset(self.level, self.seed or 0, min(self.size, _SET_SIZE), self.split)


@dataclass
class _TrainingConfig(BridgeTorchConfig):
    """A curriculum is for training, and its user cannot choose a split."""

    split: Literal["train", "test"] = "train"


class BridgeTorchDataset(ProceduralDataset):
    """Bridge-and-torch puzzles. An answer is replayed, so every optimal schedule scores 1."""

    def __init__(self, config: BridgeTorchConfig) -> None:
        super().__init__(config=config, seed=config.seed, size=config.size)

    def __getitem__(self, idx: int) -> dict[str, Any]:
        """Any index has an item, whatever the size, as reasoning-gym's own loops expect."""
        later, index = divmod(idx + self.size if idx < 0 else idx, _SET_SIZE)
        # Seeds that are this far apart are no neighbour's, as `ReseedingDataset` counts up from one.
        item = Dataset(self.config.level, (self.seed + (later << 32)) % 2**64, _SET_SIZE, self.config.split)[index]
        return {
            "question": item["question"],
            "answer": item["solution"],
            "metadata": {
                "source_dataset": _NAME,
                "source_index": idx,
                "id": item["id"],
                "kind": item["kind"],
                # As text, it comes through Arrow and Parquet unchanged.
                "puzzle": to_json(item["puzzle"]),
                "optimum": item["optimum"],
                "difficulty": {"level": item["level"]},
            },
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        """1 or 0, for the inside of an `<answer>` block or for a whole reply."""
        try:
            judgement = check(entry["metadata"]["puzzle"], answer, prose=self.config.prose, strict=self.config.strict)
        except TooLargeError:
            # A runaway reply must not end the training.
            return 0.0
        return 1.0 if judgement.correct else 0.0


class BridgeTorchCurriculum(BaseCurriculum):
    """Steps through the levels, on the split `train`. Its own numbering starts at 0."""

    def __init__(self) -> None:
        super().__init__(type(self).__name__, _TrainingConfig)
        self._define_attributes(
            ScalarAttributeDefinition(
                name="level",
                field_name="level",
                levels=list(range(1, _native.LEVELS + 1)),
                description="More people, and more house rules",
            )
        )


register_dataset(_NAME, BridgeTorchDataset, BridgeTorchConfig, BridgeTorchCurriculum)
