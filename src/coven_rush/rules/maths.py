"""Arithmetic that gives the same bits on every machine: only + - * / and sqrt.

The C library's trigonometry changes with the processor, so the rules never call it.
"""

from math import floor, sqrt
from typing import Final

PI: Final = 3.141592653589793
TAU: Final = 2.0 * PI


def clamp(value: float, low: float, high: float) -> float:
    if value < low:
        return low
    return high if value > high else value


def lerp(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


def arch(fraction: float) -> float:
    """The height of a thrown thing that far through its flight, from 0 up to 1 and back."""
    return 4.0 * fraction * (1.0 - fraction)


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def wrap_angle(angle: float) -> float:
    """The same direction, from -PI up to PI."""
    return angle - TAU * floor(angle / TAU + 0.5)


def sin(angle: float) -> float:
    angle = wrap_angle(angle)
    if angle > PI / 2.0:
        angle = PI - angle
    elif angle < -PI / 2.0:
        angle = -PI - angle
    # Taylor's series, nested from its last term. Within a quarter turn it errs by under 1e-11.
    square = angle * angle
    series = 1.0
    for power in range(15, 1, -2):
        series = 1.0 - series * square / (power * (power - 1))
    return angle * series


def cos(angle: float) -> float:
    return sin(angle + PI / 2.0)


def atan2(y: float, x: float) -> float:
    """The angle of a vector anticlockwise from east, from -PI to PI."""
    reach = length(x, y)
    if reach == 0.0:
        return 0.0
    if x < 0.0:
        return (PI if y >= 0.0 else -PI) - atan2(y, -x)
    # Halving the angle three times brings it to where a short series is enough.
    tangent = y / (reach + x)
    for _ in range(2):
        tangent /= 1.0 + length(1.0, tangent)
    square = tangent * tangent
    series = 0.0
    for power in range(15, 0, -2):
        series = 1.0 / power - square * series
    return 8.0 * tangent * series


def direction(x: float, y: float) -> tuple[float, float]:
    """A vector made one long. One of no length points south, toward the viewer."""
    reach = sqrt(x * x + y * y)
    if reach < 1e-9:
        return 0.0, -1.0
    return x / reach, y / reach


def capped(x: float, y: float, most: float) -> tuple[float, float]:
    """A vector shortened, if need be, to a length of `most`."""
    reach = sqrt(x * x + y * y)
    if reach <= most:
        return x, y
    return x * most / reach, y * most / reach
