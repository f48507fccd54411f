"""Benchmark sets."""

import json
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypedDict, overload

from . import _native
from ._values import to_json, whole

if TYPE_CHECKING:
    import datasets


class Item(TypedDict):
    """A line of `torchbridge generate --level`."""

    id: str
    level: int
    kind: str
    puzzle: dict[str, Any]
    question: str
    optimum: int
    optimal_schedules: str | None
    naive: int | None
    naive_status: str
    solution: str
    luck: str | None
    difficulty: str
    unit: str
    seed: str


@dataclass(frozen=True)
class Dataset(Sequence[Item]):
    """The items of `torchbridge generate --level`. Each is made when it is asked for, and none is kept.

    Attributes:
        level: From 1, four people under plain rules, to 10.
        seed: The same seed gives the same items, in every release.
        size: The number of items. A longer set starts with a shorter one.
        split: `train` and `test` share no puzzle, whatever their seeds.

    >>> len(Dataset(level=5, seed=7, size=500))
    500
    """

    level: int
    seed: int = 0
    size: int = 500
    split: Literal["train", "test"] = "test"

    def __post_init__(self) -> None:
        self._set()

    def _set(self) -> _native.Set:
        return _native.Set(whole("level", self.level), whole("seed", self.seed), whole("size", self.size), self.split)

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, index: SupportsIndex) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Item | list[Item]:
        if isinstance(index, slice):
            return [self[place] for place in range(self.size)[index]]
        if not -self.size <= operator.index(index) < self.size:
            raise IndexError(f"there is no item {index} in a set of {self.size}")
        item: Item = json.loads(self._set().line(range(self.size)[index]))
        return item

    def to_huggingface(self) -> "datasets.Dataset":
        """The set as a Hugging Face dataset, with the same features at every level. It needs `datasets`.

        `puzzle` is JSON text, because puzzles differ in their keys. `solve` and `check` take it as it is.
        """
        import datasets

        whole_numbers = {"level", "optimum", "naive"}
        types = {name: "int64" if name in whole_numbers else "string" for name in Item.__annotations__}
        rows: list[dict[str, object]] = [{**item, "puzzle": to_json(item["puzzle"])} for item in self]
        return datasets.Dataset.from_dict(
            {name: [row[name] for row in rows] for name in types},
            features=datasets.Features({name: datasets.Value(type) for name, type in types.items()}),
            split=datasets.NamedSplit(self.split),
        )
