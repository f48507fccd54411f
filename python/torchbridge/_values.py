"""Values on their way to and from Rust, which takes and gives the command's JSON."""

import json
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any, Literal, TypeAlias

from ._errors import Error

Time: TypeAlias = int | Fraction
Moves: TypeAlias = Literal["regular", "any"]


@dataclass(frozen=True)
class Crossing:
    """One trip over the bridge: who goes, how long they take, and the clock when they arrive."""

    direction: Literal["over", "back"]
    people: tuple[str, ...]
    time: Time
    elapsed: Time


def _plain(value: object) -> object:
    """What JSON can hold in place of `value`. Numbers keep the digits that they print with."""
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real | Decimal):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Crossing):
        return value.people
    # Iterating over these gives codes or column numbers, which would pass for times.
    is_misleading = isinstance(value, bytes | bytearray | memoryview) or hasattr(value, "columns")
    if isinstance(value, Iterable) and not is_misleading:
        return list(value)
    # NumPy's booleans are neither `bool` nor numbers.
    if hasattr(value, "item") and not is_misleading:
        return value.item()
    raise TypeError(f"a value of type {type(value).__name__} has no meaning here")


_encode = json.JSONEncoder(default=_plain, allow_nan=False, check_circular=False, separators=(",", ":")).encode


def to_json(value: object) -> str:
    try:
        return _encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise Error(str(error)) from error


def whole(name: str, value: object) -> int:
    """`value` as an integer that Rust can take."""
    if not (isinstance(value, Integral) and 0 <= int(value) < 2**64):
        raise Error(f"{name} must be a whole number from 0 to 2**64 - 1, not {value!r}")
    return int(value)


def seed_or_new(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else whole("seed", seed)


def text_or_none(time: Time | float | str | None) -> str | None:
    return None if time is None else str(time)


def from_json(text: str) -> dict[str, Any]:
    """A result, with each decimal left as text so that `exact` loses no digit."""
    fields: dict[str, Any] = json.loads(text, parse_float=str)
    return fields


def exact(time: int | str) -> Time:
    if isinstance(time, int):
        return time
    # `int` alone refuses very many digits.
    fraction = Fraction(*(Fraction(Decimal(part)) for part in time.split("/")))
    return fraction.numerator if fraction.denominator == 1 else fraction


def exact_or_none(time: int | str | None) -> Time | None:
    return None if time is None else exact(time)


def crossings(fields: dict[str, Any]) -> tuple[Crossing, ...]:
    return tuple(
        Crossing(each["direction"], tuple(each["people"]), exact(each["time"]), exact(each["elapsed"]))
        for each in fields["crossings"]
    )
