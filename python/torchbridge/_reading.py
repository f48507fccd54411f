"""The ways to give a puzzle, and the rules that may go with it as keywords."""

import json
import re
import warnings
from collections.abc import Iterable, Mapping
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


def source(value: Puzzle, text_format: str) -> tuple[bytes, str]:
    """The bytes of a file, a text or a dict, and their format."""
    if isinstance(value, PathLike):
        return Path(value).read_bytes(), Path(value).suffix.lstrip(".")
    text = value if isinstance(value, str) else to_json(value)
    return text.encode(errors="replace"), text_format if isinstance(value, str) else "json"


def puzzle_json(puzzle: Puzzle, rules: Rules) -> str:
    """The puzzle as a JSON file. A part of it that is left out, such as a row of sums, gets a warning."""
    if not isinstance(puzzle, str | PathLike):
        puzzle = to_json(puzzle if isinstance(puzzle, dict | Mapping) else {"people": puzzle})
    format = "list"
    if isinstance(puzzle, str) and puzzle.lstrip().startswith(("[", "{")):
        # A map of names to times is YAML.
        format = "json" if '"people"' in puzzle or puzzle.lstrip().startswith("[") else "yaml"
        if format == "json" and not rules:
            return puzzle
        # JSON writes an emoji as two escapes, which YAML does not join.
        puzzle = re.sub(r"(\\ud[89ab]..\\ud[c-f]..)|\\\\", lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], puzzle)
    # Numbers go as text, so that none loses a digit.
    given = json.loads(to_json(rules), parse_int=str, parse_float=str)
    given |= json.loads(to_json({"min_group": rules.get("min_group")}))
    text, notes = _native.puzzle(*source(puzzle, format), json.dumps(given))
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return text
