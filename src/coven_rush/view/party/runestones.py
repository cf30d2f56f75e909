"""The route's runestones: dark, then beacons, then soundsystems with a party round them."""

from math import inf, sin

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.colour import rgb, scaled
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.prop_poses import STONE_VARIANTS
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import lights, points, sprites
from coven_rush.rules import ley_line
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.party import Soundsystem
from coven_rush.view.easing import ramp, spring
from coven_rush.view.named_columns import Rows
from coven_rush.view.party.decorations import UP_S
from coven_rush.view.party.lightshow import draw_lasers
from coven_rush.view.party.party_context import Show
from coven_rush.view.party.soundsystems import (
    CHARGE_S,
    DAMAGED_SHARE,
    SOUNDSYSTEM,
    SPRING_S,
    draw_charging_stone,
    draw_stack,
    steadiness,
)
from coven_rush.view.party.venues import TALLEST_M, Grounds, reach_of
from coven_rush.view.primitives import draw_ripple, draw_shaft
from coven_rush.view.terrain.tree_fade import in_her_fight

BEACON_M = 36.0
BEACON_FOOT_M = 3.0
BEACON_PX = 7.0
BEACON_REACH_M = 18.0
BEACON_RISE_S = 1.4
BEACON_RING_M = 22.0
STONE_SIZE_M = (1.9, 4.8)
"""Half its width, and its height."""
CLEARED_S = 5.0
"""After a soundsystem falls, the last of its guests has gone by then."""
SEE_THROUGH = 0.58
FOE_MIDDLE_M = 1.5
LASER_FOOT = (0.0, 0.0, SOUNDSYSTEM.height_m - 1)


class Runestones:
    def __init__(self, game: Game) -> None:
        stones = [game.island.areas[area].stone for area in game.island.route]
        self._places = points([stone.x for stone in stones], [stone.y for stone in stones])
        self._lit_s = [-inf] * int(ley_line.drawn_links(game))
        """When the line reached each stone, by the view's clock: hurry must not rush a flare."""
        self._grounds: dict[tuple[int, int], Grounds] = {}

    def draw(self, show: Show, herd: Rows) -> None:
        stage, game = show.stage, show.moment.game
        reached = int(ley_line.drawn_links(game))
        self._lit_s += [show.moment.seconds] * (reached - len(self._lit_s))
        bounds = stage.projection.bounds(reach_of(party().soundsystem, stage), TALLEST_M)
        for order in bounds.holds(self._places[:, 0], self._places[:, 1]).nonzero()[0].tolist():
            if order < len(game.soundsystems):
                self._draw_soundsystem(show, order, game.soundsystems[order], herd)
            else:
                self._draw_stone(show, order, order < reached, herd)

    def _draw_soundsystem(self, show: Show, order: int, system: Soundsystem, herd: Rows) -> None:
        stage, moment, place = show.stage, show.moment, self._places[order]
        size = (SOUNDSYSTEM.half_width_m, SOUNDSYSTEM.height_m * (1.0 if system.standing else 0.5))
        draw_stack(show, system, _opacity(show, place, size, herd))
        if (order, stage.scale) not in self._grounds:
            venue, at = party().soundsystem, (system.x, system.y)
            self._grounds[order, stage.scale] = Grounds(stage, venue, at, venue.radius_m, order)
        grounds = self._grounds[order, stage.scale]
        if not system.standing:
            # Its dressing comes down as it went up.
            fell_s = moment.since(system.hit_at)
            if fell_s < CLEARED_S:
                grounds.draw(show, UP_S - fell_s, ramp(fell_s, UP_S, 0.0), fell_s)
            return
        age_s, health = moment.since(system.rose_at), system.health / system.full_health
        up = ramp(age_s, 0.0, UP_S)
        glow = up * (0.6 + 0.4 * health) * steadiness(show, system)
        grounds.draw(show, age_s - SPRING_S / 2, glow)
        if health >= DAMAGED_SHARE:
            power = up * show.power_at(system.x, system.y)
            draw_lasers(show, place + LASER_FOOT, power)
            if not stage.aloft:
                show.particles.loop(party().sparkles.notes, place, moment.seconds, power)

    def _draw_stone(self, show: Show, order: int, reached: bool, herd: Rows) -> None:
        stage, game, place = show.stage, show.moment.game, self._places[order]
        power = show.power_at(place[0], place[1]) * reached
        number = stage.prop("runestone", "lit" if power > 0.5 else "dark", order % STONE_VARIANTS)
        left_s = inf if game.party_over or dawn_is_next(game) else ley_line.seconds_to_wave(game)
        if left_s < CHARGE_S and game.island.route[order] in next_areas(game):
            draw_charging_stone(show, number, place, left_s)
        else:
            opacity = _opacity(show, place, STONE_SIZE_M, herd)
            stage.solids.append(sprites(number, place, opacity=opacity))
        if power:
            _draw_beacon(show, place, show.moment.seconds - self._lit_s[order], power)


def _draw_beacon(show: Show, place: Floats, age_s: float, power: float) -> None:
    stage, seconds, colour = show.stage, show.moment.seconds, rgb(presentation().party.ley_line)
    risen = min(1.0, age_s / BEACON_RISE_S)
    flare = (1 - risen) ** 2 * (0.4 if show.calm else 1.0)
    width_px = BEACON_PX * power * (1 + 0.12 * sin(seconds * 3) + 2.5 * flare)
    foot = place + points(0, 0, BEACON_FOOT_M)
    draw_shaft(stage, foot, BEACON_M * spring(risen), colour, width_px)
    glow = scaled(colour, power * (1 + 2 * flare))
    stage.lights.append(lights(foot + points(0, -2), glow, BEACON_REACH_M))
    show.particles.show(party().sparkles.beacon, place, age_s)
    if risen < 1:
        draw_ripple(stage, place, BEACON_RING_M, colour, risen)


def _opacity(show: Show, place: Floats, size_m: tuple[float, float], herd: Rows) -> float:
    """It turns see-through as far as it hides a creature that she could be fighting or fetching."""
    (half_width, height), (x, y, _) = size_m, place.tolist()
    near = in_her_fight(show.moment.witch.distance_to(x, y))
    if show.stage.aloft or not near or not len(herd) or show.moment.game.party_over:
        return 1.0
    behind = herd["y"] - y
    under_top = height - FOE_MIDDLE_M - behind * (GROUND_SQUASH / HEIGHT_SQUASH)
    # How far inside its outline each one's middle is. The big show round its edges.
    inside = np.minimum(half_width - np.abs(herd["x"] - x), np.minimum(behind, under_top))
    sought = herd["state"] != State.LEASHED.value
    deepest = float(np.where(sought, inside - herd["radius"] / 3, -inf).max())
    return 1 - (1 - SEE_THROUGH) * near * ramp(deepest, -0.5, 0.7)
