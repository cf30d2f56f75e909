"""The light and air of the night, eased as she passes from area to area."""

from typing import NamedTuple, Self

from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.colour import Rgb, mix, rgb, scaled
from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.view.easing import catch_up, ramp
from coven_rush.view.effects.afterparty_darkness import darkness_m
from coven_rush.view.frame_context import Moment
from coven_rush.view.moon import Moon, moon_over
from coven_rush.view.terrain.generation.kind_ids import recipe_of

MOOD_LAG_S = 1.2
STILLNESS_LAG_S = 0.25
GREYEST = 0.9
SUNRISE_S = 12.0
MIST_IN_FOG = 0.35


class Air(NamedTuple):
    """An area's mood, or a blend of several."""

    shade: Rgb
    moonlight: Rgb
    mist: Rgb
    motes: Rgb
    haze: float

    def toward(self, other: Self, share: float) -> "Air":
        return Air(
            shade=mix(self.shade, other.shade, share),
            moonlight=mix(self.moonlight, other.moonlight, share),
            mist=mix(self.mist, other.mist, share),
            motes=mix(self.motes, other.motes, share),
            haze=lerp(self.haze, other.haze, share),
        )


class Weather:
    def __init__(self, game: Game, witch: Witch) -> None:
        self.air = _local_air(game, witch)
        self._circle = (0.0, 0.0, 0.0)
        self._stillness = 0.0

    def follow(self, moment: Moment, elapsed_s: float) -> None:
        self.air = self.air.toward(
            _local_air(moment.game, moment.witch), catch_up(elapsed_s, MOOD_LAG_S)
        )
        if moment.game.slowed and (legend := circle_stood_in(moment.game, moment.witch)):
            self._circle = (legend.bed.x, legend.bed.y, legend.circle_radius)
        wanted = GREYEST * moment.game.slowed
        self._stillness = lerp(self._stillness, wanted, catch_up(elapsed_s, STILLNESS_LAG_S))

    def atmosphere(self, moment: Moment) -> Atmosphere:
        style, air, game = presentation(), self.air, moment.game
        night, moon = style.night, moon_over(game)
        dawn = style.dawn if game.stars else style.grey_dawn
        sunrise = moment.eased_since(game.dawn_at, SUNRISE_S)
        lift = ramp(moment.altitude, 0.0, 1.0)

        def until_dawn(by_night: Rgb, at_dawn: str) -> Rgb:
            return mix(by_night, rgb(at_dawn), sunrise)

        return Atmosphere(
            shade=until_dawn(air.shade, dawn.shade),
            moonlight=until_dawn(_light_of(moon, air), dawn.sunlight),
            night_sight=lerp(night.night_sight, dawn.night_sight, sunrise),
            fill=lerp(night.fill, dawn.fill, sunrise),
            rim=until_dawn(rgb(night.rim), dawn.rim),
            zenith=until_dawn(rgb(night.zenith), dawn.zenith),
            mist=until_dawn(air.mist, dawn.fog),
            haze=air.haze,
            fog=until_dawn(mix(rgb(night.fog), air.mist, MIST_IN_FOG), dawn.fog),
            fog_from=moment.place_of(moment.witch),
            fog_start_m=lerp(style.ground.fog_start_m, style.aloft.fog_start_m, lift),
            fog_full_m=lerp(style.ground.fog_full_m, style.aloft.fog_full_m, lift),
            moonbeams=lerp(style.ground.moonbeams, style.aloft.moonbeams, lift),
            moon_colour=moon.colour,
            moon_across=moon.across,
            moon_phase=moon.phase,
            sunrise=sunrise,
            sun=dawn.sun,
            lights_out_m=darkness_m(moment),
            stillness=(*self._circle, self._stillness),
            tilt_shift_px=lerp(style.ground.tilt_shift_px, style.aloft.tilt_shift_px, lift),
        )


def _light_of(moon: Moon, air: Air) -> Rgb:
    style = presentation().moon
    red, green, blue = (own * moons for own, moons in zip(air.moonlight, moon.colour, strict=True))
    return scaled((red, green, blue), lerp(style.new_light, style.full_light, moon.sunlit))


def _local_air(game: Game, witch: Witch) -> Air:
    mood = recipe_of(game.island.areas[witch.area]).mood
    return Air(rgb(mood.shade), rgb(mood.moonlight), rgb(mood.mist), rgb(mood.motes), mood.haze)
