"""What the weather does to a frame's Atmosphere from moment to moment."""

from typing import Final

from coven_rush.content.art.weather import Weather
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import add_colours, scale_colour
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import lerp
from coven_rush.rules.twists.gusts import gust_now
from coven_rush.view.effects.lightning import lightning_flash
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.weather import cleared_fraction, weather_strength

BRAWL_THINNING: Final = 0.35
"""The fraction of the particles that goes in a brawl, where they would distract."""
LEAST_HAZE: Final = 0.45
"""The fraction of the mist that is left when the weather has cleared."""
SEED_SPAN_S: Final = 997
"""The seed winds the clock on by up to this much, so that each night's particles are its own."""
GUST_MPS: Final = 34.0
FLASH_IN_SHADE: Final = 0.22
FLASH_IN_MOONLIGHT: Final = 0.55
FLASH_IN_SKY: Final = 0.3


def with_weather(
    atmosphere: Atmosphere, frame: FrameContext, weather: Weather, slowed_by_s: float
) -> Atmosphere:
    game, seconds = frame.game, frame.step * STEP_S
    strength, cleared = weather_strength(game, weather, seconds), cleared_fraction(game)
    visibility = lerp(weather.light.visibility, 1.0, cleared)
    flash = lightning_flash(frame, weather)
    return atmosphere._replace(
        shade=add_colours(atmosphere.shade, scale_colour(flash, FLASH_IN_SHADE)),
        moonlight=add_colours(atmosphere.moonlight, scale_colour(flash, FLASH_IN_MOONLIGHT)),
        fog=add_colours(atmosphere.fog, scale_colour(flash, FLASH_IN_SKY)),
        haze=atmosphere.haze * lerp(LEAST_HAZE, 1.0, strength),
        fog_start_m=atmosphere.fog_start_m * visibility,
        fog_full_m=atmosphere.fog_full_m * visibility,
        moonbeams=atmosphere.moonbeams * lerp(weather.light.moonbeams, 1.0, cleared),
        clear_sky=weather.light.clear_sky,
        weather_s=seconds - slowed_by_s + game.island.seed % SEED_SPAN_S,
        weather_strength=strength,
        particle_share=strength * (1 - BRAWL_THINNING * frame.brawl),
        gust_mps=_gust_velocity(frame),
    )


def _gust_velocity(frame: FrameContext) -> tuple[float, float]:
    gust = gust_now(frame.game)
    if gust is None:
        return 0.0, 0.0
    speed = GUST_MPS * gust.strength_at(frame.step)
    return gust.east * speed, gust.north * speed * GROUND_SQUASH
