"""The ambient light, mist and fog, eased as the witch passes from area to area."""

from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.weather import WeatherLight
from coven_rush.content.world.area_recipes import AreaMood
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import Rgb, mix, multiply_colours, rgb, scale_colour
from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.view.easing import smoothing, smoothstep
from coven_rush.view.effects.afterparty_darkness_radius import darkness_radius_m
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.moon import Moon, current_moon
from coven_rush.view.terrain.generation.scenery_kinds import recipe_of
from coven_rush.view.weather import night_weather
from coven_rush.view.weather_atmosphere import with_weather

MOOD_LAG_S: Final = 1.2
DESATURATION_LAG_S: Final = 0.25
MAX_DESATURATION: Final = 0.9
SUNRISE_S: Final = 12.0
MIST_IN_FOG: Final = 0.35
BRAWL_CLEARING: Final = 0.7
"""The fraction of the mist and the moonbeams that goes in a brawl, which they would veil."""
TINT_OUT_OF_SEASON: Final = 0.5
"""An area that keeps off the season takes this much of the weather's usual share of its light."""


class AmbientLight:
    """The colours and haze of an area's mood, or a blend of several areas'."""

    def __init__(self, mood: AreaMood) -> None:
        self.shade = rgb(mood.shade)
        self.moonlight = rgb(mood.moonlight)
        self.mist = rgb(mood.mist)
        self.motes = rgb(mood.motes)
        self.haze: float = mood.haze

    def tint(self, light: WeatherLight, season: float) -> None:
        share = light.share * lerp(TINT_OUT_OF_SEASON, 1.0, season)
        self.shade = mix(self.shade, rgb(light.shade), share)
        self.moonlight = mix(self.moonlight, rgb(light.moonlight), share)
        self.mist = mix(self.mist, rgb(light.mist), share)
        self.haze = lerp(self.haze, light.haze, share)

    def approach(self, other: "AmbientLight", fraction: float) -> None:
        self.shade = mix(self.shade, other.shade, fraction)
        self.moonlight = mix(self.moonlight, other.moonlight, fraction)
        self.mist = mix(self.mist, other.mist, fraction)
        self.motes = mix(self.motes, other.motes, fraction)
        self.haze = lerp(self.haze, other.haze, fraction)


class AreaLighting:
    """Makes each frame's Atmosphere from the witch's area, the weather, the moon and the dawn."""

    def __init__(self, game: Game, witch: Witch) -> None:
        self.ambient = _area_ambient_light(game, witch)
        self._circle = (0.0, 0.0, 0.0)
        self._desaturation = 0.0
        self._weather = night_weather(game)

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        self.ambient.approach(
            _area_ambient_light(frame.game, frame.witch), smoothing(elapsed_s, MOOD_LAG_S)
        )
        if frame.game.slowed and (legend := circle_stood_in(frame.game, frame.witch)):
            self._circle = (legend.bed.x, legend.bed.y, legend.circle_radius)
        wanted = MAX_DESATURATION * frame.game.slowed
        self._desaturation = lerp(
            self._desaturation, wanted, smoothing(elapsed_s, DESATURATION_LAG_S)
        )

    def atmosphere(self, frame: FrameContext, slowed_by_s: float) -> Atmosphere:
        """`slowed_by_s` is the time that the world has lost in legends' circles."""
        style, ambient, game = presentation(), self.ambient, frame.game
        night, moon = style.night, current_moon(game)
        dawn = style.dawn if game.stars else style.grey_dawn
        sunrise = frame.eased_since(game.dawn_at, SUNRISE_S)
        lift = smoothstep(frame.altitude, 0.0, 1.0)
        sky = night if self._weather is None else self._weather.light
        clearing = 1 - BRAWL_CLEARING * frame.brawl

        def until_dawn(by_night: Rgb, at_dawn: str) -> Rgb:
            return mix(by_night, rgb(at_dawn), sunrise)

        atmosphere = Atmosphere(
            shade=until_dawn(ambient.shade, dawn.shade),
            moonlight=until_dawn(_moonlight(moon, ambient), dawn.sunlight),
            night_sight=lerp(sky.night_sight, dawn.night_sight, sunrise),
            fill=lerp(night.fill, dawn.fill, sunrise),
            rim=until_dawn(rgb(night.rim), dawn.rim),
            zenith=until_dawn(rgb(sky.zenith), dawn.zenith),
            mist=until_dawn(ambient.mist, dawn.fog),
            haze=ambient.haze * clearing,
            fog=until_dawn(mix(rgb(sky.fog), ambient.mist, MIST_IN_FOG), dawn.fog),
            fog_from=frame.position_of(frame.witch),
            fog_start_m=lerp(style.ground.fog_start_m, style.aloft.fog_start_m, lift),
            fog_full_m=lerp(style.ground.fog_full_m, style.aloft.fog_full_m, lift),
            moonbeams=lerp(style.ground.moonbeams, style.aloft.moonbeams, lift) * clearing,
            moon_colour=moon.colour,
            moon_across=moon.sky_position,
            moon_phase=moon.phase,
            sunrise=sunrise,
            sun=dawn.sun,
            lights_out_m=darkness_radius_m(frame),
            stillness=(*self._circle, self._desaturation),
            tilt_shift_px=lerp(style.ground.tilt_shift_px, style.aloft.tilt_shift_px, lift),
        )
        if self._weather is None:
            return atmosphere
        return with_weather(atmosphere, frame, self._weather, slowed_by_s)


def _moonlight(moon: Moon, ambient: AmbientLight) -> Rgb:
    style = presentation().moon
    strength = lerp(style.new_light, style.full_light, moon.lit_fraction)
    return scale_colour(multiply_colours(ambient.moonlight, moon.colour), strength)


def _area_ambient_light(game: Game, witch: Witch) -> AmbientLight:
    recipe = recipe_of(game.island.areas[witch.area])
    ambient = AmbientLight(recipe.mood)
    weather = night_weather(game)
    if weather is not None:
        ambient.tint(weather.light, recipe.season)
    return ambient
