"""Home: the treehouse, the dancefloor, and the ring of stones that become speakers."""

from math import inf

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.pose_names_and_counts import STONE_VARIANTS
from coven_rush.gfx.vertex_layouts import light_batch, points, sprite_batch
from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.dancefloor import DancefloorView
from coven_rush.view.party.lightshow import draw_lasers, draw_mirror_ball
from coven_rush.view.party.party_context import PartyContext, light_colours
from coven_rush.view.party.single_venue import MAX_HEIGHT_M, VenueView, visible_radius
from coven_rush.view.party.soundsystems import (
    CHARGE_S,
    draw_charging_stone,
    draw_soundsystem,
    flicker_factor,
)
from coven_rush.view.terrain.tree_fade import FadeTargets, canopy_opacity

DECKS_NEARER_M = 0.4
PORCH_LIGHT = (0.0, -6.0, 5.5)
"""The porch light's offset from the treehouse's foot."""
PORCH_REACH_M = 20.0
PORCH_STRENGTH = 2.3
SPEAKER_LAMP = (0.0, -1.8, 1.5)
SPEAKER_REACH_M = 7.0
SPEAKER_STRENGTH = 2.2
QUIET_GLOW = 0.08
"""The strength of home's lamps before any speaker is on."""
BOOTED_GLOW = 0.4
FADE_IN_S = 1.5
FADE_OUT_S = 3.0
"""The dancefloor and the mirror ball go out in this long after the last speaker falls."""
LASERS_FROM_WAVE = 2
LASER_LEAN = 0.3


class HomeView:
    def __init__(self, game: Game) -> None:
        self._ring = points(*np.transpose([(stone.x, stone.y) for stone in game.island.ring]))
        self._dancefloor = DancefloorView(game.island.floor_radius)
        self._venues: dict[int, VenueView] = {}

    def draw(self, context: PartyContext, targets: FadeTargets) -> None:
        scene, frame, game, venue = context.scene, context.frame, context.frame.game, party().home
        radius_m = game.island.ring_radius + venue.radius_m
        reach_m = max(
            visible_radius(venue, scene), radius_m, game.island.treehouse.y + PORCH_REACH_M
        )
        if not context.is_visible(0.0, 0.0, reach_m, MAX_HEIGHT_M):
            return
        fallen = game.booted and not any(speaker.standing for speaker in game.speakers)
        fell_s = frame.seconds_since(max(each.hit_at for each in game.speakers)) if fallen else -inf
        alive = smoothstep(fell_s, FADE_OUT_S, 0.0)
        _draw_treehouse(context, targets)
        self._dancefloor.draw(context, alive)
        self._draw_stones(context)
        self._draw_speakers(context, game.speakers)

        if scene.scale not in self._venues:
            self._venues[scene.scale] = VenueView(scene, venue, (0.0, 0.0), radius_m, first_wave=0)
        self._venues[scene.scale].draw(context, inf, self._glow(context), fell_s)
        if game.soundsystems:
            draw_mirror_ball(context, frame.seconds_since(game.soundsystems[0].rose_at), alive)
        if len(game.soundsystems) >= LASERS_FROM_WAVE and not fallen:
            up = frame.eased_since(game.soundsystems[LASERS_FROM_WAVE - 1].rose_at, FADE_IN_S)
            for side in (-1, 1):
                kerb = points(side * game.island.floor_radius, 0.0)
                draw_lasers(context, kerb, up * context.power_at(0.0, 0.0), lean=side * LASER_LEAN)

    def _glow(self, context: PartyContext) -> float:
        """The strength of home's lamps, which grows with each speaker and is full at wave one."""
        frame, game = context.frame, context.frame.game
        on = sum(
            frame.eased_since(each.rose_at, FADE_IN_S) for each in game.speakers if each.standing
        )
        first_wave_at = game.soundsystems[0].rose_at if game.soundsystems else NEVER
        max_glow = BOOTED_GLOW + (1 - BOOTED_GLOW) * frame.eased_since(first_wave_at, FADE_IN_S)
        return QUIET_GLOW + (max_glow - QUIET_GLOW) * on / len(self._ring)

    def _draw_stones(self, context: PartyContext) -> None:
        scene, game = context.scene, context.frame.game
        waiting = np.arange(len(game.speakers), len(self._ring))
        if len(waiting) == 0:
            return
        strip = scene.sprites.pose_ids(
            sheet_keys.prop("ring-stone", scene.scale), "stone", STONE_VARIANTS
        )
        sprite_ids, places = strip[waiting % STONE_VARIANTS], self._ring[waiting]
        boot = game.tuning.boot
        due_s = boot.first_speaker_s + boot.ring_s * waiting[0] / max(1, len(self._ring) - 1)
        left_s = due_s - seconds_in(game.boot_gone)
        charging = left_s < CHARGE_S and game.stepped_off_at != NEVER and not game.party_over
        if charging:
            draw_charging_stone(context, sprite_ids[0], places[0], left_s)
        scene.solids.append(sprite_batch(sprite_ids, places)[int(charging) :])

    def _draw_speakers(self, context: PartyContext, speakers: list[Soundsystem]) -> None:
        if not speakers:
            return
        for speaker in speakers:
            draw_soundsystem(context, speaker)
        places, colour_table = self._ring[: len(speakers)], light_colours()
        steady = [flicker_factor(context, speaker) * speaker.standing for speaker in speakers]
        strength = context.powers_at(places) * steady * SPEAKER_STRENGTH
        colours = colour_table[np.arange(len(speakers)) % len(colour_table)] * strength[:, None]
        context.scene.lights.append(light_batch(places + SPEAKER_LAMP, colours, SPEAKER_REACH_M))


def _draw_treehouse(context: PartyContext, targets: FadeTargets) -> None:
    """In two layers, so that the witch can stand between them."""
    scene, treehouse = context.scene, context.frame.game.island.treehouse
    place = points(treehouse.x, treehouse.y)
    layers = np.array([scene.prop("treehouse", layer) for layer in ("back", "front")])
    opacity = canopy_opacity(scene, layers[:1], place[None], targets)
    power = context.power_at(treehouse.x, treehouse.y)
    nearer, tint = (0.0, DECKS_NEARER_M), 0.6 + 0.4 * power
    scene.solids.append(sprite_batch(layers, place, opacity=opacity, tint=tint, nearer=nearer))
    amber = light_colours()[0] * PORCH_STRENGTH * power
    scene.lights.append(light_batch(place + PORCH_LIGHT, amber, PORCH_REACH_M))
