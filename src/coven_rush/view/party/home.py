"""Home: the treehouse, the dancefloor, and the ring of stones that become speakers."""

from math import inf

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.prop_poses import STONE_VARIANTS
from coven_rush.gfx.vertex_layouts import lights, points, sprites
from coven_rush.rules.clock import NEVER, seconds_in
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.party import Soundsystem
from coven_rush.view.easing import ramp
from coven_rush.view.party.dancefloor import Dancefloor
from coven_rush.view.party.lightshow import draw_lasers, draw_mirror_ball
from coven_rush.view.party.party_context import Show, pool_colours
from coven_rush.view.party.soundsystems import CHARGE_S, draw_charging_stone, draw_stack, steadiness
from coven_rush.view.party.venues import TALLEST_M, Grounds, reach_of
from coven_rush.view.terrain.tree_fade import Subjects, canopy_opacity

DECKS_NEARER_M = 0.4
PORCH_LIGHT = (0.0, -6.0, 5.5)
"""From the treehouse's foot."""
PORCH_REACH_M = 20.0
PORCH_STRENGTH = 2.3
SPEAKER_LAMP = (0.0, -1.8, 1.5)
SPEAKER_REACH_M = 7.0
SPEAKER_STRENGTH = 2.2
QUIET_GLOW = 0.08
"""Of home's pools of light, before any speaker is on."""
BOOTED_GLOW = 0.4
WARMING_S = 1.5
DYING_S = 3.0
"""The dancefloor and the mirror ball go out in this long after the last speaker falls."""
LASERS_FROM_WAVE = 2
LASER_LEAN = 0.3


class Home:
    def __init__(self, game: Game) -> None:
        self._ring = points(*np.transpose([(stone.x, stone.y) for stone in game.island.ring]))
        self._dancefloor = Dancefloor(game.island.floor_radius)
        self._grounds: dict[int, Grounds] = {}

    def draw(self, show: Show, subjects: Subjects) -> None:
        stage, moment, game, venue = show.stage, show.moment, show.moment.game, party().home
        radius_m = game.island.ring_radius + venue.radius_m
        reach_m = max(reach_of(venue, stage), radius_m, game.island.treehouse.y + PORCH_REACH_M)
        if not show.sees(0.0, 0.0, reach_m, TALLEST_M):
            return
        fallen = game.booted and not any(speaker.standing for speaker in game.speakers)
        fell_s = moment.since(max(each.hit_at for each in game.speakers)) if fallen else -inf
        life = ramp(fell_s, DYING_S, 0.0)
        _draw_treehouse(show, subjects)
        self._dancefloor.draw(show, life)
        self._draw_stones(show)
        self._draw_speakers(show, game.speakers)

        if stage.scale not in self._grounds:
            self._grounds[stage.scale] = Grounds(stage, venue, (0.0, 0.0), radius_m, first_wave=0)
        self._grounds[stage.scale].draw(show, inf, self._glow(show), fell_s)
        if game.soundsystems:
            draw_mirror_ball(show, moment.since(game.soundsystems[0].rose_at), life)
        if len(game.soundsystems) >= LASERS_FROM_WAVE and not fallen:
            up = moment.eased_since(game.soundsystems[LASERS_FROM_WAVE - 1].rose_at, WARMING_S)
            for side in (-1, 1):
                kerb = points(side * game.island.floor_radius, 0.0)
                draw_lasers(show, kerb, up * show.power_at(0.0, 0.0), lean=side * LASER_LEAN)

    def _glow(self, show: Show) -> float:
        """Home warms with each speaker, and comes fully alight with wave one."""
        moment, game = show.moment, show.moment.game
        on = sum(
            moment.eased_since(each.rose_at, WARMING_S) for each in game.speakers if each.standing
        )
        first_wave_at = game.soundsystems[0].rose_at if game.soundsystems else NEVER
        fullest = BOOTED_GLOW + (1 - BOOTED_GLOW) * moment.eased_since(first_wave_at, WARMING_S)
        return QUIET_GLOW + (fullest - QUIET_GLOW) * on / len(self._ring)

    def _draw_stones(self, show: Show) -> None:
        stage, game = show.stage, show.moment.game
        waiting = np.arange(len(game.speakers), len(self._ring))
        if len(waiting) == 0:
            return
        strip = stage.book.strip(
            sheet_keys.prop("ring-stone", stage.scale), "stone", STONE_VARIANTS
        )
        numbers, places = strip[waiting % STONE_VARIANTS], self._ring[waiting]
        boot = game.tuning.boot
        due_s = boot.first_speaker_s + boot.ring_s * waiting[0] / max(1, len(self._ring) - 1)
        left_s = due_s - seconds_in(game.boot_gone)
        charging = left_s < CHARGE_S and game.stepped_off_at != NEVER and not game.party_over
        if charging:
            draw_charging_stone(show, numbers[0], places[0], left_s)
        stage.solids.append(sprites(numbers, places)[int(charging) :])

    def _draw_speakers(self, show: Show, speakers: list[Soundsystem]) -> None:
        if not speakers:
            return
        for speaker in speakers:
            draw_stack(show, speaker)
        places, inks = self._ring[: len(speakers)], pool_colours()
        steady = [steadiness(show, speaker) * speaker.standing for speaker in speakers]
        strength = show.powers_at(places) * steady * SPEAKER_STRENGTH
        colours = inks[np.arange(len(speakers)) % len(inks)] * strength[:, None]
        show.stage.lights.append(lights(places + SPEAKER_LAMP, colours, SPEAKER_REACH_M))


def _draw_treehouse(show: Show, subjects: Subjects) -> None:
    """In two layers, so that the witch can stand between them."""
    stage, treehouse = show.stage, show.moment.game.island.treehouse
    place = points(treehouse.x, treehouse.y)
    layers = np.array([stage.prop("treehouse", layer) for layer in ("back", "front")])
    opacity = canopy_opacity(stage, layers[:1], place[None], subjects)
    power = show.power_at(treehouse.x, treehouse.y)
    nearer, tint = (0.0, DECKS_NEARER_M), 0.6 + 0.4 * power
    stage.solids.append(sprites(layers, place, opacity=opacity, tint=tint, nearer=nearer))
    amber = pool_colours()[0] * PORCH_STRENGTH * power
    stage.lights.append(lights(place + PORCH_LIGHT, amber, PORCH_REACH_M))
