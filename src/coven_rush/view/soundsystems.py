"""Runestones and their beacons, and the soundsystems and speakers that they become."""

from math import sin

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import ON_TOP, lights, points, sprites, strokes
from coven_rush.drawing.colour import rgb, scaled
from coven_rush.drawing.poses import STONE_VARIANTS
from coven_rush.drawing.sprite import Floats
from coven_rush.rules import ley_line
from coven_rush.rules.island.land import HOME, Island
from coven_rush.rules.state.party import Soundsystem
from coven_rush.view.dressing import dress
from coven_rush.view.easing import ramp, spring
from coven_rush.view.figures import bars
from coven_rush.view.moment import Moment
from coven_rush.view.stage import Stage

SPRING_S = 0.7
DAMAGED_SHARE = 0.5
JOLT_S = 0.12
UNDER_SIEGE_S = 6.0
HEALTH = rgb("#ffb03c")
POOL_REACH_M = 27.0
SPEAKER_REACH_M = 10.5
DRESSING_RADIUS_M = 17.0
DRESSING_POLES = 8
BEACON_M = 34.0
BEACON_PIECES = 12
BEACON_REACH_M = 18.0


class Runestones:
    def __init__(self, island: Island) -> None:
        stones = [island.areas[area].stone for area in island.route]
        self._places = points([stone.x for stone in stones], [stone.y for stone in stones])

    def draw(self, stage: Stage, moment: Moment) -> None:
        game = moment.game
        bounds = stage.projection.bounds(POOL_REACH_M, BEACON_M)
        order = np.flatnonzero(bounds.holds(self._places[:, 0], self._places[:, 1]))
        for system in (game.soundsystems[index] for index in order[order < len(game.soundsystems)]):
            draw_soundsystem(stage, moment, system)
            if system.standing:
                up = spring(moment.since(system.rose_at) / SPRING_S - 0.5)
                dress(stage, moment, (system.x, system.y), DRESSING_RADIUS_M, DRESSING_POLES, up)

        order = order[order >= len(game.soundsystems)]
        lit = (order < len(game.soundsystems) + len(ley_line.lit_beacons(game))) & (
            not game.party_over
        )
        sheet = sheets.prop("runestone", stage.scale)
        dark, glowing = (stage.book.strip(sheet, pose, STONE_VARIANTS) for pose in ("dark", "lit"))
        numbers = np.where(lit, glowing[order % STONE_VARIANTS], dark[order % STONE_VARIANTS])
        stage.solids.append(sprites(numbers, self._places[order]))
        for place in self._places[order[lit]]:
            _draw_beacon(stage, moment, place)


def draw_soundsystem(stage: Stage, moment: Moment, system: Soundsystem) -> None:
    is_speaker = system.area == HOME
    name, reach = ("speaker", SPEAKER_REACH_M) if is_speaker else ("soundsystem", POOL_REACH_M)
    place, health = points(system.x, system.y), system.health / system.full_health
    mirror = -1 if is_speaker and system.x > 1 else 1
    if not system.standing:
        stage.solids.append(sprites(stage.prop(name, "ruined"), place, stretch=(mirror, 1)))
        return

    thump = moment.beat % 1 < 0.3 and not moment.game.party_over
    number = stage.prop(name, "damaged" if health < DAMAGED_SHARE else "whole", int(thump))
    age = moment.since(system.rose_at) / SPRING_S
    tall = 0.4 + 0.6 * spring(age)
    jolted = moment.since(system.hit_at) < JOLT_S
    stage.solids.append(
        sprites(
            number,
            place,
            nudge=(int(jolted), 0),
            stretch=(mirror * (2 - tall) if tall > 1 else mirror * tall, tall),
            flash=1 - ramp(age, 0.2, 1.0),
            tint=0.55 + 0.45 * moment.party_left,
            glow=0.15,
        )
    )

    colours = presentation().party.colours
    strength = moment.party_left * (0.6 + 0.4 * health) * (1.08 - 0.16 * (moment.beat % 1))
    sides = (0,) if is_speaker else (-1, 1)
    for lamp, side in enumerate(sides):
        colour = scaled(rgb(colours[(system.id + lamp) % len(colours)]), strength)
        stage.lights.append(lights(place + np.array([side * 8, -3, 5]), colour, reach))
    if moment.since(system.hit_at) < UNDER_SIEGE_S:
        up_px = stage.book.height[[number]] * stage.zoom + 6
        width = 16 if is_speaker else 36
        stage.overlays += bars(stage, place[None], up_px, np.array([health]), HEALTH, width)


def _draw_beacon(stage: Stage, moment: Moment, place: Floats) -> None:
    colour = rgb(presentation().party.ley_line)
    share = np.linspace(0, 1, BEACON_PIECES + 1)
    beam = place + points(0, 0, 4.0 + share * BEACON_M)
    fading = (1 - share[:-1]) ** 1.5 * (0.8 + 0.15 * sin(moment.seconds * 3))
    nearer = ON_TOP if stage.aloft else -0.5
    for width, strength in ((7.0, 0.16), (3.0, 0.4), (1.0, 1.0)):
        opacity = fading * strength
        stage.strokes.append(
            strokes(beam[:-1], beam[1:], colour, width=width, opacity=opacity, nearer=nearer)
        )
    stage.lights.append(lights(place + np.array([0, -2, 3]), colour, BEACON_REACH_M))
