"""The route's runestones: dark, then beacons, then soundsystems with a party round them."""

from math import inf, sin

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import STONE_VARIANTS
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import light_batch, points, sprite_batch
from coven_rush.rules import ley_line
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.party.decorations import SETUP_S
from coven_rush.view.party.lightshow import draw_lasers
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.party.single_venue import MAX_HEIGHT_M, VenueView, visible_radius
from coven_rush.view.party.soundsystems import (
    CHARGE_S,
    DAMAGED_FRACTION,
    SOUNDSYSTEM,
    SPRING_S,
    draw_charging_stone,
    draw_soundsystem,
    flicker_factor,
)
from coven_rush.view.primitives import draw_light_shaft, draw_ripple
from coven_rush.view.terrain.tree_fade import fight_relevance
from coven_rush.view.view_row_records import Rows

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
FADED_OPACITY = 0.58
CREATURE_CENTRE_M = 1.5
LASER_FOOT = (0.0, 0.0, SOUNDSYSTEM.height_m - 1)


class RunestoneView:
    def __init__(self, game: Game) -> None:
        stones = [game.island.areas[area].stone for area in game.island.route]
        self._places = points([stone.x for stone in stones], [stone.y for stone in stones])
        self._lit_s = [-inf] * int(ley_line.drawn_links(game))
        """When each stone was lit, by the view's clock, so that hurrying cannot rush its flare."""
        self._venues: dict[tuple[int, int], VenueView] = {}

    def draw(self, context: PartyContext, creatures: Rows) -> None:
        scene, game = context.scene, context.frame.game
        reached = int(ley_line.drawn_links(game))
        self._lit_s += [context.frame.seconds] * (reached - len(self._lit_s))
        bounds = scene.projection.bounds(visible_radius(party().soundsystem, scene), MAX_HEIGHT_M)
        for route_index in (
            bounds.contains_points(self._places[:, 0], self._places[:, 1]).nonzero()[0].tolist()
        ):
            if route_index < len(game.soundsystems):
                self._draw_soundsystem(
                    context, route_index, game.soundsystems[route_index], creatures
                )
            else:
                self._draw_stone(context, route_index, route_index < reached, creatures)

    def _draw_soundsystem(
        self, context: PartyContext, route_index: int, system: Soundsystem, creatures: Rows
    ) -> None:
        scene, frame, place = context.scene, context.frame, self._places[route_index]
        size = (SOUNDSYSTEM.half_width_m, SOUNDSYSTEM.height_m * (1.0 if system.standing else 0.5))
        draw_soundsystem(context, system, _occlusion_opacity(context, place, size, creatures))
        if (route_index, scene.scale) not in self._venues:
            venue, at = party().soundsystem, (system.x, system.y)
            self._venues[route_index, scene.scale] = VenueView(
                scene, venue, at, venue.radius_m, route_index
            )
        venue_view = self._venues[route_index, scene.scale]
        if not system.standing:
            # The decorations come down by playing their setup backwards.
            fell_s = frame.seconds_since(system.hit_at)
            if fell_s < CLEARED_S:
                venue_view.draw(context, SETUP_S - fell_s, smoothstep(fell_s, SETUP_S, 0.0), fell_s)
            return
        age_s, health = frame.seconds_since(system.rose_at), system.health / system.full_health
        up = smoothstep(age_s, 0.0, SETUP_S)
        glow = up * (0.6 + 0.4 * health) * flicker_factor(context, system)
        venue_view.draw(context, age_s - SPRING_S / 2, glow)
        if health >= DAMAGED_FRACTION:
            power = up * context.power_at(system.x, system.y)
            draw_lasers(context, place + LASER_FOOT, power)
            if not scene.aloft:
                context.particles.draw_looping(party().sparkles.notes, place, frame.seconds, power)

    def _draw_stone(
        self, context: PartyContext, route_index: int, reached: bool, creatures: Rows
    ) -> None:
        scene, game, place = context.scene, context.frame.game, self._places[route_index]
        power = context.power_at(place[0], place[1]) * reached
        sprite_id = scene.prop(
            "runestone", "lit" if power > 0.5 else "dark", route_index % STONE_VARIANTS
        )
        left_s = inf if game.party_over or dawn_is_next(game) else ley_line.seconds_to_wave(game)
        if left_s < CHARGE_S and game.island.route[route_index] in next_areas(game):
            draw_charging_stone(context, sprite_id, place, left_s)
        else:
            opacity = _occlusion_opacity(context, place, STONE_SIZE_M, creatures)
            scene.solids.append(sprite_batch(sprite_id, place, opacity=opacity))
        if power:
            _draw_beacon(context, place, context.frame.seconds - self._lit_s[route_index], power)


def _draw_beacon(context: PartyContext, place: Floats, age_s: float, power: float) -> None:
    scene, seconds, colour = (
        context.scene,
        context.frame.seconds,
        rgb(presentation().party.ley_line),
    )
    risen = min(1.0, age_s / BEACON_RISE_S)
    flare = (1 - risen) ** 2 * (0.4 if context.reduced_flashing else 1.0)
    width_px = BEACON_PX * power * (1 + 0.12 * sin(seconds * 3) + 2.5 * flare)
    foot = place + points(0, 0, BEACON_FOOT_M)
    draw_light_shaft(scene, foot, BEACON_M * ease_out_back(risen), colour, width_px)
    glow = scale_colour(colour, power * (1 + 2 * flare))
    scene.lights.append(light_batch(foot + points(0, -2), glow, BEACON_REACH_M))
    context.particles.draw_at_age(party().sparkles.beacon, place, age_s)
    if risen < 1:
        draw_ripple(scene, place, BEACON_RING_M, colour, risen)


def _occlusion_opacity(
    context: PartyContext, place: Floats, size_m: tuple[float, float], creatures: Rows
) -> float:
    """A stone or soundsystem fades when it hides a creature that the witch may fight or fetch."""
    (half_width, height), (x, y, _) = size_m, place.tolist()
    near = fight_relevance(context.frame.witch.distance_to(x, y))
    if context.scene.aloft or not near or not len(creatures) or context.frame.game.party_over:
        return 1.0
    behind = creatures["y"] - y
    under_top = height - CREATURE_CENTRE_M - behind * (GROUND_SQUASH / HEIGHT_SQUASH)
    # How far inside the outline each creature's middle is. Big ones show round the edges.
    inside = np.minimum(half_width - np.abs(creatures["x"] - x), np.minimum(behind, under_top))
    relevant = creatures["state"] != State.LEASHED.value
    deepest = float(np.where(relevant, inside - creatures["radius"] / 3, -inf).max())
    return 1 - (1 - FADED_OPACITY) * near * smoothstep(deepest, -0.5, 0.7)
