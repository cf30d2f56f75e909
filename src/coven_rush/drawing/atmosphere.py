"""The light and air of a frame."""

from typing import NamedTuple

from coven_rush.drawing.colour import Rgb


class Atmosphere(NamedTuple):
    shade: Rgb
    """The light that reaches everywhere."""
    moonlight: Rgb
    night_sight: float
    """How far warm colours turn cold away from the party."""
    rim: Rgb
    mist: Rgb
    fog: Rgb
    fog_from: tuple[float, float]
    fog_start_m: float
    fog_full_m: float
    zenith: Rgb
    tilt_shift_px: float
    stillness: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    """A circle's x, y and radius, and how grey the world outside it has turned."""
