"""Draws a venue, which is the party round home or a soundsystem: decorations, guests and motes."""

from math import inf
from typing import Final

from coven_rush.content.art.party import Venue, party
from coven_rush.rules.maths import length
from coven_rush.view.effects.afterparty_darkness_radius import seconds_in_darkness
from coven_rush.view.party.decorations import VenueDecorations
from coven_rush.view.party.guests import GuestView
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.party.venue_plan import VenuePlan
from coven_rush.view.scene_builder import SceneBuilder

BEAT_DIMMING: Final = 0.07
"""The fraction of a venue's light that is lost between beats: too little to count as a flash."""
DAWN_DIMMING: Final = 0.75
"""The fraction of a venue's light that is lost at sunrise."""
DAWN_DIMMING_S: Final = 12.0
FIGHT_DIMMING: Final = 0.75
"""The fraction of a venue's light that is lost in a fight, so that marks and rings stand out."""
MAX_HEIGHT_M: Final = 60.0


class VenueView:
    """One venue, at one scale."""

    def __init__(self, scene: SceneBuilder, plan: VenuePlan) -> None:
        self._centre = plan.centre
        self._decorations = VenueDecorations(scene, plan)
        self._guests = GuestView(scene, plan)

    def draw(
        self, context: PartyContext, area: int, age_s: float, glow: float, fell_s: float = -inf
    ) -> None:
        """`fell_s` is how long ago the venue fell: minus infinity while it stands."""
        frame, sparkles = context.frame, party().sparkles
        x, y, _ = self._centre
        throbs = frame.game.speakers and not context.reduced_flashing
        throb = BEAT_DIMMING * (frame.beat % 1) if throbs else 0.0
        daylight = DAWN_DIMMING * frame.eased_since(frame.game.dawn_at, DAWN_DIMMING_S)
        fight = context.fights.at(area)
        # From aloft its light is how a venue is found.
        dimming = 0.0 if context.scene.aloft else FIGHT_DIMMING * fight.cleared
        self._decorations.draw(context, age_s, glow * (1 - throb) * (1 - daylight) * (1 - dimming))
        self._guests.draw(context, fight, max(fell_s, seconds_in_darkness(frame, length(x, y))))
        if frame.game.waves:
            burst = sparkles.sky_lanterns if context.scene.aloft else sparkles.motes
            fraction = min(glow, age_s / 2) * context.power_at(x, y) * (1 - fight.cleared)
            context.draw_sparkles(burst, self._centre, fraction, ahead_s=x)


def visible_radius(venue: Venue, scene: SceneBuilder) -> float:
    """How far from a venue's middle any of it, or its light, can be seen."""
    reaches = [lamp.reach_m for lamp in venue.lamps if scene.aloft or not lamp.aloft_only]
    return max(reaches, default=2 * venue.radius_m)
