"""The light and air of the night, eased as she passes from area to area."""

from coven_rush.content.presentation import presentation
from coven_rush.drawing.atmosphere import Atmosphere
from coven_rush.drawing.colour import Rgb, mix, rgb
from coven_rush.rules.legends.circles import circle_stood_in
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.game import Game
from coven_rush.scenery.kinds import recipe_of
from coven_rush.view.easing import catch_up, ramp
from coven_rush.view.moment import Moment

MIST_LAG_S = 1.2
STILLNESS_LAG_S = 0.25
GREYEST = 0.9
SUNRISE_S = 12.0
MIST_IN_FOG = 0.25


class Weather:
    def __init__(self, game: Game) -> None:
        self._mist = _local_mist(game)
        self._circle = (0.0, 0.0, 0.0)
        self._stillness = 0.0

    def follow(self, moment: Moment, elapsed_s: float) -> None:
        self._mist = mix(self._mist, _local_mist(moment.game), catch_up(elapsed_s, MIST_LAG_S))
        if moment.game.slowed and (legend := circle_stood_in(moment.game, moment.witch)):
            self._circle = (legend.bed.x, legend.bed.y, legend.circle_radius)
        wanted = GREYEST * moment.game.slowed
        self._stillness = lerp(self._stillness, wanted, catch_up(elapsed_s, STILLNESS_LAG_S))

    def atmosphere(self, moment: Moment) -> Atmosphere:
        style = presentation()
        sunrise = moment.eased_since(moment.game.dawn_at, SUNRISE_S)
        lift = ramp(moment.altitude, 0.0, 1.0)

        def at_this_hour(night: str, dawn: str) -> Rgb:
            return mix(rgb(night), rgb(dawn), sunrise)

        return Atmosphere(
            shade=at_this_hour(style.night.shade, style.dawn.shade),
            moonlight=at_this_hour(style.night.moonlight, style.dawn.moonlight),
            night_sight=lerp(style.night.night_sight, style.dawn.night_sight, sunrise),
            rim=at_this_hour(style.night.rim, style.dawn.rim),
            zenith=at_this_hour(style.night.zenith, style.dawn.zenith),
            mist=self._mist,
            fog=mix(at_this_hour(style.night.fog, style.dawn.fog), self._mist, MIST_IN_FOG),
            fog_from=moment.place_of(moment.witch),
            fog_start_m=lerp(style.ground.fog_start_m, style.aloft.fog_start_m, lift),
            fog_full_m=lerp(style.ground.fog_full_m, style.aloft.fog_full_m, lift),
            stillness=(*self._circle, self._stillness),
            tilt_shift_px=lerp(style.ground.tilt_shift_px, style.aloft.tilt_shift_px, lift),
        )


def _local_mist(game: Game) -> Rgb:
    return rgb(recipe_of(game.island.areas[game.witches[0].area]).mist)
