"""The fastest way over several bridges."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

from . import _native
from ._reading import Source
from ._values import Crossing, Time, crossings, exact_or_none, from_json, text_or_none


@dataclass(frozen=True)
class Bridge:
    """One bridge of a journey, with its status, total and schedule as in a `Solution`."""

    name: str | None
    status: str
    total: Time | None
    crossings: tuple[Crossing, ...] = field(repr=False)


@dataclass(frozen=True)
class Journey:
    """What `journey` found. It prints as the command's report. `max_error` is None unless times were rounded."""

    status: str
    total: Time | None
    unit: str
    max_error: Time | None
    bridges: tuple[Bridge, ...] = field(repr=False)
    _json: str = field(repr=False)
    _text: str = field(repr=False)

    def to_json(self) -> str:
        """What `torchbridge journey --format json` prints."""
        return self._json

    def __str__(self) -> str:
        return self._text


def journey(journey: Mapping[str, Any] | str | PathLike[str], *, limit: Time | float | str | None = None) -> Journey:
    """Solves a journey file, given as a dict, as YAML or JSON text, or as a `Path`.

    >>> journey({"people": [{"speed": 100}, {"speed": 50}], "bridges": [{"length": 100}, {"length": 250}]}).total
    7
    """
    json, text = _native.journey(Source.of(journey, "yaml"), text_or_none(limit))
    fields = from_json(json)
    bridges = tuple(
        Bridge(one["name"], one["status"], exact_or_none(one["total"]), crossings(one)) for one in fields["bridges"]
    )
    total, max_error = exact_or_none(fields["total"]), exact_or_none(fields["max_error"])
    return Journey(fields["status"], total, fields["unit"], max_error, bridges, json, text)
