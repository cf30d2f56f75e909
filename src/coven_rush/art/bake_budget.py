"""Bounds the time and memory that baking one sheet can take, whatever its record says.

Generators call `spend_budget` before each operation whose size a record decides. The costs are
fixed counts, not timings, so a record is accepted or refused alike on every machine.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from coven_rush.content.user_error import UserError

MAX_SIDE_PX = 2040
"""With its outline and a margin for sway, a sprite this large still fits a page of the atlas."""
MAX_CANVAS_PX = 1_500_000
MAX_BYTES_AT_ONCE = 800_000_000
MAX_STEPS = 4_000_000_000


class BakeCost(NamedTuple):
    """The cost of one item in an operation. A step is about five nanoseconds of work."""

    steps: float
    bytes: int


CALL_COST = BakeCost(steps=4000, bytes=0)
"""Anything handled one at a time in Python: a shape, a stamp, a brush stroke."""
DOT_COST = BakeCost(steps=100, bytes=0)
"""A pixel that is set in a Python loop."""
RAY_COST = BakeCost(steps=30, bytes=200)
"""A ray against one shape."""
PIXEL_COST = BakeCost(steps=30, bytes=200)
"""A pixel that is given a colour and a normal."""
DISTANCE_COST = BakeCost(steps=2, bytes=32)
"""The distance from one pixel to one shape, edge or joint."""


class BakeLimitError(ValueError):
    """A record asks for more than a limit allows. The text says which, and what to do."""

    key: str | None = None
    """The part of the record that was being drawn."""


_steps_taken: ContextVar[float | None] = ContextVar("steps_taken", default=None)


def spend_budget(count: float, cost: BakeCost) -> None:
    """Refuses an operation on `count` items if it is too large or the sheet has no steps left."""
    # Written so that a count of NaN is refused too.
    if not count * cost.bytes <= MAX_BYTES_AT_ONCE:
        limit = f"{MAX_BYTES_AT_ONCE // 10**6} MB"
        raise BakeLimitError(
            f"it needs over the limit of {limit} at once. Use smaller or fewer parts"
        )
    if (taken := _steps_taken.get()) is None:
        return
    taken += count * cost.steps
    _steps_taken.set(taken)
    if taken > MAX_STEPS:
        limit = f"{MAX_STEPS // 10**6:,} million steps"
        raise BakeLimitError(
            f"it takes over the limit of {limit} to draw. Use fewer or smaller parts"
        )


def check_canvas_size(width: float, height: float) -> None:
    if not (max(width, height) <= MAX_SIDE_PX and width * height <= MAX_CANVAS_PX):
        limit = f"{MAX_SIDE_PX:,} pixels a side or {MAX_CANVAS_PX:,} in all"
        raise BakeLimitError(f"its picture is over the limit of {limit}. Make it smaller")


@contextmanager
def error_key(key: str) -> Iterator[None]:
    """Names a key of the record in any `BakeLimitError` from within. The innermost name is kept."""
    try:
        yield
    except BakeLimitError as error:
        error.key = error.key or key
        raise


@contextmanager
def bake_budget(file: Path, key: str | None = None) -> Iterator[None]:
    """Counts steps from zero, and turns any failure into one line that names the record's file."""
    token = _steps_taken.set(0)
    try:
        yield
    except BakeLimitError as error:
        location = ": ".join(filter(None, (str(file), key, error.key)))
        raise UserError(f"{location}: {error}.") from error
    except (ArithmeticError, LookupError, ValueError, MemoryError) as error:
        location = ": ".join(filter(None, (str(file), key)))
        problem = f"it cannot be drawn ({type(error).__name__}: {error})"
        raise UserError(f"{location}: {problem}. Try less extreme figures.") from error
    finally:
        _steps_taken.reset(token)
