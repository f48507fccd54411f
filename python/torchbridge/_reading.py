"""The ways to give a puzzle, and the rules that may go with it as keywords."""

import json
import re
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

from . import _native
from ._values import Time, to_json

if TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    # Python 3.10 lacks it, and only type checkers look inside.
    Unpack = list

Puzzle: TypeAlias = Mapping[str, Any] | Iterable[Any] | str | PathLike[str]
# Someone's name, or a time that only they have.
Who: TypeAlias = str | Time | float


class Rules(TypedDict, total=False):
    """Keywords that replace what a puzzle says, as the command's flags do."""

    unit: Literal["s", "min", "h"]
    capacity: int | Literal["unlimited"]
    limit: Time | float | str
    max_weight: Time | float | str
    weights: Iterable[Time | float | str]
    apart: Iterable[tuple[Who, Who]]
    no_torch: Iterable[Who]
    min_group: int
    trusts: Mapping[Who, Iterable[Who]]
    torch: Literal["near", "far"]
    as_is: bool


@dataclass(frozen=True)
class Source:
    """The bytes of a puzzle or a journey, and their format. With none, the library tells it from the text."""

    text: bytes
    format: str | None

    @classmethod
    def of(cls, value: Puzzle, text_format: str | None = None) -> "Source":
        """A file goes by its extension, and a dict as JSON."""
        if isinstance(value, PathLike):
            return cls(Path(value).read_bytes(), Path(value).suffix.lstrip("."))
        if isinstance(value, str):
            return cls(_with_pairs_joined(value).encode(errors="replace"), text_format)
        return cls(to_json(value).encode(errors="replace"), "json")


def _with_pairs_joined(text: str) -> str:
    """JSON writes an emoji as two escapes, which YAML, the reader of a map of names to times, does not join."""
    if not text.lstrip().startswith("{"):
        return text
    return re.sub(r"(\\ud[89ab]..\\ud[c-f]..)|\\\\", lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)


def _overrides_json(rules: Rules) -> str:
    """The rules as the library's `Overrides`. Numbers go as text, so that none loses a digit."""
    given = json.loads(to_json(rules), parse_int=str, parse_float=str)
    given["min_group"] = json.loads(to_json(rules.get("min_group")))
    if isinstance(given.get("trusts"), dict):
        given["trusts"] = list(given["trusts"].items())
    return json.dumps({key: value for key, value in given.items() if key not in {"unit", "as_is"}})


def puzzle_json(puzzle: Puzzle, rules: Rules) -> str:
    """The puzzle as a JSON file. A part of it that is left out, such as a row of sums, gets a warning."""
    if not isinstance(puzzle, str | PathLike):
        fields = puzzle if isinstance(puzzle, Mapping) else {"people": puzzle}
        puzzle = to_json(fields)
        if "people" in fields and not rules:
            return puzzle
    as_is = bool(rules.get("as_is"))
    text, notes = _native.puzzle(Source.of(puzzle), rules.get("unit"), as_is, _overrides_json(rules))
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return text
