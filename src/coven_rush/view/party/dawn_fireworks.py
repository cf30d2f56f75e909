"""Dawn's fireworks. Each cell of a grid launches its own by the clock, so no state is stored."""

from math import cos, floor, pow, sin, tau
from typing import Final

from coven_rush.content.art.party import party
from coven_rush.gfx.colour import WHITE, Rgb, mix, scale_colour
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.party_context import Palette, PartyContext
from coven_rush.view.scene_builder import SceneBuilder

ROCKET_PERIOD_S: Final = 3.4
"""The time from one of a cell's rockets to its next."""
ROCKET: Rgb = (1.0, 0.85, 0.6)
CLIMB_S: Final = 0.8
BURST_S: Final = 2.0
TAIL_S: Final = 0.22
DROOP: Final = 0.4
"""How far a burst has sunk when it fades, as a fraction of its radius."""
GLOW: Final = 0.5
RING_SPARKS: Final = 21
INNER_RING: Final = 0.58
"""The inner ring's radius, as a fraction of the outer ring's."""
INNER_TWIST: Final = 0.15
"""Radians, which put the inner ring's sparks between the outer ring's."""
UPRIGHT_STRETCH: Final = 1.15
"""Heights are foreshortened, and a burst should look round."""


class FireworkSizes:
    def __init__(self, *, cell_m: float, height_m: float, radius_m: float) -> None:
        self.cell_m = cell_m
        self.height_m = height_m
        self.radius_m = radius_m


ON_THE_GROUND: Final = FireworkSizes(cell_m=19.0, height_m=14.0, radius_m=7.5)
ALOFT: Final = FireworkSizes(cell_m=34.0, height_m=27.0, radius_m=13.0)


def draw_fireworks(context: PartyContext) -> None:
    """The fireworks last longer for each star that the night has earned."""
    scene, game = context.scene, context.frame.game
    since_s = context.frame.seconds_since(game.dawn_at)
    lasts_s = game.stars * party().fireworks.show_s_per_star
    if game.stars > 0:
        draw_firework_show(context, ALOFT if scene.aloft else ON_THE_GROUND, since_s, lasts_s)


def draw_firework_show(
    context: PartyContext, sizes: FireworkSizes, since_s: float, lasts_s: float
) -> None:
    """One that began `since_s` ago, and launches rockets for `lasts_s`."""
    if since_s > lasts_s + ROCKET_PERIOD_S:
        return
    scene = context.scene
    bounds = scene.projection.bounds(2 * sizes.radius_m, 1.3 * sizes.height_m + sizes.radius_m)
    for column in range(floor(bounds.west / sizes.cell_m), floor(bounds.east / sizes.cell_m) + 1):
        for row in range(
            floor(bounds.south / sizes.cell_m), floor(bounds.north / sizes.cell_m) + 1
        ):
            running_s = since_s - _hash_noise(column * 7.1 + row * 13.7) * ROCKET_PERIOD_S
            rocket, age_s = floor(running_s / ROCKET_PERIOD_S), running_s % ROCKET_PERIOD_S
            if rocket >= 0 and since_s - age_s < lasts_s and age_s < CLIMB_S + BURST_S:
                seed = column * 5.3 + row * 9.1 + rocket * 4
                x = (column + _hash_noise(seed)) * sizes.cell_m
                y = (row + _hash_noise(seed + 1)) * sizes.cell_m
                top = (x, y, sizes.height_m * (0.8 + 0.5 * _hash_noise(seed + 2)))
                _draw_firework(context, top, sizes.radius_m, age_s, _hash_noise(seed + 3))


def _hash_noise(seed: float) -> float:
    """Between 0 and 1, and always the same for a seed: the sine hash that shaders use."""
    return sin(seed * 12.9898) * 43758.5453 % 1


def _draw_firework(
    context: PartyContext, top: Place, radius_m: float, age_s: float, colour_roll: float
) -> None:
    scene = context.scene
    if age_s < CLIMB_S:
        tail, head = _climbing(top, age_s - TAIL_S / 2), _climbing(top, age_s)
        scene.strokes.add(tail, head, ROCKET, nearer=ON_TOP)
        return
    age_s -= CLIMB_S
    colours = party().fireworks.colours
    palette, colour = Palette(colours), int(colour_roll * len(colours))
    opacity = smoothstep(age_s / BURST_S, 1.0, 0.5)
    if _shows(scene, top, radius_m):
        shell = FireworkShell(top, radius_m, age_s, opacity)
        shell.draw_ring(scene, palette.at(colour), size=1.0, twist=0.0)
        shell.draw_ring(scene, palette.at(colour + 1), size=INNER_RING, twist=INNER_TWIST)
    if not context.reduced_flashing:
        glow = scale_colour(palette.at(colour), GLOW * opacity * smoothstep(age_s, 0.0, 0.3))
        scene.lights.add(top, glow, 2 * radius_m)


def _climbing(top: Place, age_s: float) -> Place:
    left = 1 - max(age_s, 0.0) / CLIMB_S
    return top[0], top[1], top[2] * (1 - left * left)


def _shows(scene: SceneBuilder, top: Place, radius_m: float) -> bool:
    """Whether any spark can be on the canvas. Many bursts are drawn for their light alone."""
    projection = scene.projection
    right, up = projection.to_canvas(top[0], top[1], top[2])
    reach_px = (UPRIGHT_STRETCH + DROOP) * radius_m * projection.scale
    width, height = projection.size
    return abs(right) < width / 2 + reach_px and abs(up) < height / 2 + reach_px


class ShellSpread:
    """How far a burst's sparks have flown and sunk at one age."""

    def __init__(self, top: Place, radius_m: float, age_s: float) -> None:
        progress = max(age_s, 0.0) / BURST_S
        self._x, self._y, height = top
        self._z = height - DROOP * radius_m * progress * progress
        self._out_m = radius_m * (1 - pow(1 - progress, 5))

    def spark(self, east: float, up: float) -> Place:
        return self._x + east * self._out_m, self._y, self._z + up * self._out_m


class FireworkShell:
    """Rings of sparks that face the camera. Each spark's tail shows where it lately was."""

    def __init__(self, top: Place, radius_m: float, age_s: float, opacity: float) -> None:
        self._heads = ShellSpread(top, radius_m, age_s)
        self._necks = ShellSpread(top, radius_m, age_s - TAIL_S / 2)
        self._tails = ShellSpread(top, radius_m, age_s - TAIL_S * 2)
        self._opacity = opacity

    def draw_ring(self, scene: SceneBuilder, colour: Rgb, *, size: float, twist: float) -> None:
        strokes, opacity, pale = scene.strokes, self._opacity, mix(colour, WHITE, 0.7)
        for spark in range(RING_SPARKS):
            angle = spark * tau / RING_SPARKS + twist
            east, up = size * cos(angle), size * sin(angle) * UPRIGHT_STRETCH
            head, neck = self._heads.spark(east, up), self._necks.spark(east, up)
            tail = self._tails.spark(east, up)
            strokes.add(tail, neck, colour, opacity=opacity * 0.7, nearer=ON_TOP)
            strokes.add(neck, head, colour, width=1.8, opacity=opacity, nearer=ON_TOP)
            strokes.add(head, head, pale, width=1.6, opacity=opacity, nearer=ON_TOP)
