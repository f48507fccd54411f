"""The tree of schedules and the graph of positions."""

from typing import Literal, TypeAlias

from . import _native
from ._reading import Puzzle, Rules, Unpack, puzzle_json
from ._values import Moves, Time, text_or_none, whole

Format: TypeAlias = Literal["svg", "dot", "mm", "mermaid"]


class _Svg(str):
    """Text that Jupyter shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


def _shown(text: str, format: Format) -> str:
    return _Svg(text) if format == "svg" else text


def tree(
    puzzle: Puzzle,
    format: Format = "svg",
    *,
    optimal: bool = False,
    within: Time | float | str | None = None,
    depth: int | None = None,
    moves: Moves | None = None,
    **rules: Unpack[Rules],
) -> str:
    """Draws every schedule, with their first crossings shared, as `torchbridge tree` does.

    Args:
        puzzle: As for `solve`.
        format: SVG, Graphviz's DOT, a FreeMind mind map, or Mermaid.
        optimal: Keep only the fastest schedules.
        within: Keep only the schedules with this total or less.
        depth: Stop after this many crossings.
        moves: The crossings to consider. By default, the regular ones if they hold an optimum.
    """
    depth = None if depth is None else whole("depth", depth)
    return _shown(_native.tree(puzzle_json(puzzle, rules), format, optimal, moves, text_or_none(within), depth), format)


def graph(
    puzzle: Puzzle, format: Format = "svg", *, optimal: bool = False, moves: Moves | None = None, **rules: Unpack[Rules]
) -> str:
    """Draws the tree with equal positions merged, as `torchbridge graph` does.

    The arguments are those of `tree`. A mind map cannot join branches, so `mm` unfolds the graph into that tree.
    """
    return _shown(_native.graph(puzzle_json(puzzle, rules), format, optimal, moves), format)
