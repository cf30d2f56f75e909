"""A frame's ambient light, fog and sky, as the renderer takes them."""

from typing import NamedTuple

from coven_rush.gfx.colour import Rgb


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
    haze: float = 0.0
    """How thickly the mist lies."""
    fill: float = 0.0
    """A colourless light, by which a floor keeps its own hue."""
    moonbeams: float = 0.0
    moon_colour: Rgb = (1.0, 1.0, 1.0)
    moon_across: float = 0.0
    """The moon's position in the sky, from -1 where it rises to 1 where it sets."""
    moon_phase: float = 0.5
    """0 is new, 0.5 full and 1 new again."""
    sunrise: float = 0.0
    sun: float = 1.0
    """How much of the sun shows through the clouds as it rises."""
    lights_out_m: float = 0.0
    """How far from home the darkness has spread, once the party is over."""
    stillness: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    """For slowed time and a drop's breath: a circle's x, y and radius, and how grey all else is."""
    dimming: float = 0.0
    """How much darker the world is outside that circle."""
    clear_sky: float = 0.0
    """The least of the moonlight that gets through the clouds."""
    weather_s: float = 0.0
    """The clock of the weather's particles, clouds and light."""
    weather_strength: float = 0.0
    particle_share: float = 0.0
    """How many of the weather's particles are in the air."""
    gust_mps: tuple[float, float] = (0.0, 0.0)
    """What a gust adds to their velocity, right and up the canvas."""
