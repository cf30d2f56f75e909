"""The route's runestones: dark, then beacons, then soundsystems with a party round them."""

from math import inf, sin, tau
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.pose_names_and_counts import STONE_VARIANTS
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules import ley_line
from coven_rush.rules.night.schedule import dawn_is_next
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import ease_out_back, smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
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
from coven_rush.view.party.venue_plan import VenuePlan
from coven_rush.view.primitives import draw_light_shaft, draw_ripple, moved, on_circle, raised
from coven_rush.view.terrain.tree_fade import fight_relevance

BEACON_M: Final = 36.0
BEACON_FOOT_M: Final = 3.0
BEACON_PX: Final = 7.0
BEACON_REACH_M: Final = 18.0
BEACON_RISE_S: Final = 1.4
BEACON_RING_M: Final = 22.0
NOTES: Final = 8
NOTES_M: Final = 5.5
NOTES_ALOFT_M: Final = 8.0
NOTE_RADIANS_PER_S: Final = 0.4
NOTE_GLOW: Final = 0.7
STONE_HALF_WIDTH_M: Final = 1.9
STONE_HEIGHT_M: Final = 4.8
CLEARED_S: Final = 5.0
"""After a soundsystem falls, the last of its guests has gone by then."""
FADED_OPACITY: Final = 0.5
CREATURE_CENTRE_M: Final = 1.5


class RunestoneView:
    def __init__(self, game: Game) -> None:
        self._stones = [game.island.areas[area].stone for area in game.island.route]
        self._lit_s = [-inf] * int(ley_line.drawn_links(game))
        """When each stone was lit, by the view's clock, so that hurrying cannot rush its flare."""
        self._venues: dict[tuple[int, int], VenueView] = {}

    def update(self, frame: FrameContext) -> None:
        while len(self._lit_s) < int(ley_line.drawn_links(frame.game)):
            self._lit_s.append(frame.seconds)

    def draw(self, context: PartyContext, creatures: list[ShownCreature]) -> None:
        scene, soundsystems = context.scene, len(context.frame.game.soundsystems)
        bounds = scene.projection.bounds(visible_radius(party().soundsystem, scene), MAX_HEIGHT_M)
        for route_index, stone in enumerate(self._stones):
            if not bounds.contains(stone.x, stone.y):
                continue
            if route_index < soundsystems:
                self._draw_soundsystem(context, route_index, creatures)
            else:
                self._draw_stone(context, route_index, creatures)

    def _draw_soundsystem(
        self, context: PartyContext, route_index: int, creatures: list[ShownCreature]
    ) -> None:
        scene, frame = context.scene, context.frame
        system = frame.game.soundsystems[route_index]
        place = (system.x, system.y, 0.0)
        height_m = SOUNDSYSTEM.height_m * (1.0 if system.standing else 0.5)
        opacity = _occlusion_opacity(context, place, SOUNDSYSTEM.half_width_m, height_m, creatures)
        draw_soundsystem(context, system, opacity)
        if (route_index, scene.scale) not in self._venues:
            island, venue = frame.game.island, party().soundsystem
            area = island.areas[system.area]
            plan = VenuePlan(island, area, venue, place, venue.radius_m, route_index)
            self._venues[route_index, scene.scale] = VenueView(scene, plan)
        venue_view = self._venues[route_index, scene.scale]
        if not system.standing:
            # The decorations come down by playing their setup backwards.
            fell_s = frame.seconds_since(system.hit_at)
            if fell_s < CLEARED_S:
                glow = smoothstep(fell_s, SETUP_S, 0.0)
                venue_view.draw(context, system.area, SETUP_S - fell_s, glow, fell_s)
            return
        age_s, health = frame.seconds_since(system.rose_at), system.health / system.full_health
        up = smoothstep(age_s, 0.0, SETUP_S)
        glow = up * (0.6 + 0.4 * health) * flicker_factor(context, system)
        venue_view.draw(context, system.area, age_s - SPRING_S / 2, glow)
        if health >= DAMAGED_FRACTION:
            power = up * context.power_at(system.x, system.y)
            draw_lasers(context, raised(place, SOUNDSYSTEM.height_m - 1), power)
            if not scene.aloft:
                calm = 1 - context.fights.at(system.area).cleared
                context.draw_sparkles(party().sparkles.notes, place, power * calm)

    def _draw_stone(
        self, context: PartyContext, route_index: int, creatures: list[ShownCreature]
    ) -> None:
        scene, game, stone = context.scene, context.frame.game, self._stones[route_index]
        place = (stone.x, stone.y, 0.0)
        reached = route_index < min(len(self._lit_s), int(ley_line.drawn_links(game)))
        power = context.power_at(stone.x, stone.y) if reached else 0.0
        pose = "lit" if power > 0.5 else "dark"
        sprite = scene.prop("runestone", pose, route_index % STONE_VARIANTS)
        left_s = inf if game.party_over or dawn_is_next(game) else ley_line.seconds_to_wave(game)
        if left_s < CHARGE_S and game.island.route[route_index] in next_areas(game):
            draw_charging_stone(context, sprite, place, left_s)
        else:
            opacity = _occlusion_opacity(
                context, place, STONE_HALF_WIDTH_M, STONE_HEIGHT_M, creatures
            )
            scene.solids.add(sprite, place, opacity=opacity)
        if power:
            _draw_beacon(context, place, context.frame.seconds - self._lit_s[route_index], power)
        if power and game.island.route[route_index] in next_areas(game) and left_s < inf:
            _draw_next_stone_mark(context, place)


def _draw_next_stone_mark(context: PartyContext, place: Place) -> None:
    """A turning circle of notes, which no other stone has, round the one that the wave takes."""
    scene, colour = context.scene, rgb(presentation().party.ley_line)
    radius_m = NOTES_ALOFT_M if scene.aloft else NOTES_M
    turned, note = context.frame.seconds * NOTE_RADIANS_PER_S, scene.icon("note")
    for index in range(NOTES):
        at = on_circle(place, radius_m, turned + tau * index / NOTES)
        scene.overlays.add(note, at, tint=colour, glow=NOTE_GLOW, nearer=scene.over_leaves(1.0))


def _draw_beacon(context: PartyContext, place: Place, age_s: float, power: float) -> None:
    scene, colour = context.scene, rgb(presentation().party.ley_line)
    risen = min(1.0, age_s / BEACON_RISE_S)
    flare = (1 - risen) * (1 - risen) * (0.4 if context.reduced_flashing else 1.0)
    width_px = BEACON_PX * power * (1 + 0.12 * sin(context.frame.seconds * 3) + 2.5 * flare)
    foot = raised(place, BEACON_FOOT_M)
    draw_light_shaft(scene, foot, BEACON_M * ease_out_back(risen), colour, width_px)
    glow = scale_colour(colour, power * (1 + 2 * flare))
    scene.lights.add(moved(foot, (0.0, -2.0, 0.0)), glow, BEACON_REACH_M)
    particles_of(party().sparkles.beacon).draw_at_age(scene, place, age_s)
    if risen < 1:
        draw_ripple(scene, place, BEACON_RING_M, colour, risen)


def _occlusion_opacity(
    context: PartyContext,
    place: Place,
    half_width_m: float,
    height_m: float,
    creatures: list[ShownCreature],
) -> float:
    """A stone or soundsystem fades when it hides her marks, or one whom she may fight or fetch."""
    x, y, _ = place
    near = fight_relevance(context.frame.witch.distance_to(x, y))
    if context.scene.aloft or not near or context.frame.game.party_over:
        return 1.0
    witch_x, witch_y = context.frame.position_of(context.frame.witch)
    deepest = _depth_behind(witch_x - x, witch_y - y, half_width_m, height_m)
    for shown in creatures:
        if shown.creature.state is not State.LEASHED:
            inside = _depth_behind(shown.x - x, shown.y - y, half_width_m, height_m)
            # Big ones show round the edges.
            deepest = max(deepest, inside - shown.creature.radius / 3)
    return 1 - (1 - FADED_OPACITY) * near * smoothstep(deepest, -0.5, 0.7)


def _depth_behind(east_m: float, north_m: float, half_width_m: float, height_m: float) -> float:
    """How far inside a prop's outline is the middle of one who stands so far from its foot."""
    under_top = height_m - CREATURE_CENTRE_M - north_m * (GROUND_SQUASH / HEIGHT_SQUASH)
    return min(half_width_m - abs(east_m), min(north_m, under_top))
