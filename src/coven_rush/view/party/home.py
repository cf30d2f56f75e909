"""Home: the treehouse, the dancefloor, and the ring of stones that become speakers."""

from math import inf
from typing import Final

from coven_rush.content.art.party import Venue
from coven_rush.gfx.colour import grey, scale_colour
from coven_rush.gfx.pose_names_and_counts import STONE_VARIANTS
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.game import Game
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.dancefloor import MIDDLE, DancefloorView
from coven_rush.view.party.lightshow import draw_lasers, draw_mirror_ball
from coven_rush.view.party.party_context import PartyContext, party_light
from coven_rush.view.party.single_venue import MAX_HEIGHT_M, VenueView, visible_radius
from coven_rush.view.party.soundsystems import (
    CHARGE_S,
    draw_charging_stone,
    draw_soundsystem,
    flicker_factor,
)
from coven_rush.view.party.venue_plan import VenuePlan
from coven_rush.view.primitives import moved

DECKS_NEARER_M: Final = 0.4
PORCH_LIGHT: Place = (0.0, -6.0, 5.5)
"""The porch light's offset from the treehouse's foot."""
PORCH_REACH_M: Final = 20.0
PORCH_STRENGTH: Final = 2.3
SPEAKER_LAMP: Place = (0.0, -1.8, 1.5)
SPEAKER_REACH_M: Final = 7.0
SPEAKER_STRENGTH: Final = 2.2
QUIET_GLOW: Final = 0.08
"""The strength of home's lamps before any speaker is on."""
BOOTED_GLOW: Final = 0.4
LIGHT_UP_S: Final = 1.5
FADE_OUT_S: Final = 3.0
"""The dancefloor and the mirror ball go out in this long after the last speaker falls."""
LASERS_FROM_WAVE: Final = 2
LASER_LEAN: Final = 0.3


class HomeView:
    def __init__(self, game: Game, venue: Venue) -> None:
        self._venue = venue
        self._ring: list[Place] = [(stone.x, stone.y, 0.0) for stone in game.island.ring]
        self._dancefloor = DancefloorView(game.island.floor_radius)
        self._venues: dict[int, VenueView] = {}

    def draw(self, context: PartyContext) -> None:
        scene, frame, game, venue = context.scene, context.frame, context.frame.game, self._venue
        radius_m = game.island.ring_radius + venue.radius_m
        reach_m = max(
            visible_radius(venue, scene), radius_m, game.island.treehouse.y + PORCH_REACH_M
        )
        if not scene.can_see(0.0, 0.0, reach_m, MAX_HEIGHT_M):
            return
        fallen = game.booted and not any(speaker.standing for speaker in game.speakers)
        fell_s = frame.seconds_since(max(each.hit_at for each in game.speakers)) if fallen else -inf
        alive = smoothstep(fell_s, FADE_OUT_S, 0.0)
        _draw_treehouse(context)
        self._dancefloor.draw(context, alive)
        self._draw_stones(context)
        self._draw_speakers(context)

        if scene.scale not in self._venues:
            plan = VenuePlan(game.island, game.island.areas[HOME], venue, MIDDLE, radius_m, wave=0)
            self._venues[scene.scale] = VenueView(scene, plan)
        self._venues[scene.scale].draw(context, HOME, inf, self._glow(context), fell_s)
        if game.soundsystems:
            draw_mirror_ball(context, frame.seconds_since(game.soundsystems[0].rose_at), alive)
        if len(game.soundsystems) >= LASERS_FROM_WAVE and not fallen:
            up = frame.eased_since(game.soundsystems[LASERS_FROM_WAVE - 1].rose_at, LIGHT_UP_S)
            for side in [-1, 1]:
                kerb = (side * game.island.floor_radius, 0.0, 0.0)
                draw_lasers(context, kerb, up * context.power_at(0.0, 0.0), lean=side * LASER_LEAN)

    def _glow(self, context: PartyContext) -> float:
        """The strength of home's lamps, which grows with each speaker and is full at wave one."""
        frame, game = context.frame, context.frame.game
        on = sum(
            frame.eased_since(each.rose_at, LIGHT_UP_S) for each in game.speakers if each.standing
        )
        first_wave_at = game.soundsystems[0].rose_at if game.soundsystems else NEVER
        max_glow = BOOTED_GLOW + (1 - BOOTED_GLOW) * frame.eased_since(first_wave_at, LIGHT_UP_S)
        return QUIET_GLOW + (max_glow - QUIET_GLOW) * on / len(self._ring)

    def _draw_stones(self, context: PartyContext) -> None:
        scene, game = context.scene, context.frame.game
        boot, next_up = game.tuning.boot, len(game.speakers)
        due_s = boot.first_speaker_s + boot.ring_s * next_up / max(1, len(self._ring) - 1)
        left_s = due_s - seconds_in(game.boot_gone)
        charging = left_s < CHARGE_S and game.stepped_off_at != NEVER and not game.party_over
        for index in range(next_up, len(self._ring)):
            stone = scene.prop("ring-stone", "stone", index % STONE_VARIANTS)
            if charging and index == next_up:
                draw_charging_stone(context, stone, self._ring[index], left_s)
            else:
                scene.solids.add(stone, self._ring[index])

    def _draw_speakers(self, context: PartyContext) -> None:
        for index, speaker in enumerate(context.frame.game.speakers):
            draw_soundsystem(context, speaker)
            if speaker.standing:
                power = context.power_at(speaker.x, speaker.y) * flicker_factor(context, speaker)
                colour = scale_colour(party_light(index), SPEAKER_STRENGTH * power)
                lamp = moved(self._ring[index], SPEAKER_LAMP)
                context.scene.lights.add(lamp, colour, SPEAKER_REACH_M)


def _draw_treehouse(context: PartyContext) -> None:
    """In two layers, so that the witch can stand between them. Both fade together."""
    scene, treehouse = context.scene, context.frame.game.island.treehouse
    place, power = (treehouse.x, treehouse.y, 0.0), context.power_at(treehouse.x, treehouse.y)
    back, front = scene.prop("treehouse", "back"), scene.prop("treehouse", "front")
    tint = grey(0.6 + 0.4 * power)
    scene.solids.add(back, place, tint=tint, fades_as=back)
    scene.solids.add(front, place, tint=tint, nearer=DECKS_NEARER_M, fades_as=back)
    amber = scale_colour(party_light(0), PORCH_STRENGTH * power)
    scene.lights.add(moved(place, PORCH_LIGHT), amber, PORCH_REACH_M)
