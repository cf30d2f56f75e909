"""A venue in full: its dressing, its guests and the sparkle in its air."""

from math import hypot, inf

import numpy as np

from coven_rush.content.art.party import Venue, party
from coven_rush.view.effects.afterparty_darkness import dark_for_s
from coven_rush.view.party.decorations import Dressing
from coven_rush.view.party.guests import Guests
from coven_rush.view.party.party_context import Show
from coven_rush.view.scene_builder import Stage

THROB = 0.07
"""Of its light, lost between beats. It is too little to count as a flash."""
PALED = 0.75
"""Of its light, lost to the sunrise."""
PALING_S = 12.0
TALLEST_M = 60.0


class Grounds:
    """One venue, at one scale."""

    def __init__(
        self, stage: Stage, venue: Venue, at: tuple[float, float], radius_m: float, first_wave: int
    ) -> None:
        self._at = at
        self._centre = np.array([*at, 0.0])
        self._dressing = Dressing(stage, venue, self._centre, radius_m)
        self._guests = Guests(stage, venue, self._centre, radius_m, first_wave)

    def draw(self, show: Show, age_s: float, glow: float, fell_s: float = -inf) -> None:
        """`fell_s` is how long ago it was lost: minus infinity while it stands."""
        moment, sparkles = show.moment, party().sparkles
        playing = bool(moment.game.speakers)
        throb = THROB * (moment.beat % 1) * (playing and not show.calm)
        daylight = PALED * moment.eased_since(moment.game.dawn_at, PALING_S)
        self._dressing.draw(show, age_s, glow * (1 - throb) * (1 - daylight))
        self._guests.draw(show, max(fell_s, dark_for_s(moment, hypot(*self._at))))
        if moment.game.waves:
            air = sparkles.sky_lanterns if show.stage.aloft else sparkles.motes
            share = min(glow, age_s / 2) * show.power_at(*self._at)
            show.particles.loop(air, self._centre, moment.seconds, share, self._at[0])


def reach_of(venue: Venue, stage: Stage) -> float:
    """How far from its middle anything of it can be seen."""
    return max(
        (lamp.reach_m for lamp in venue.lamps if stage.aloft or not lamp.aloft_only),
        default=2 * venue.radius_m,
    )
