"""Draws letters, shots and lobs in flight."""

from math import sqrt
from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, rgb, scale_colour
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.marks import flown_fraction, steps_flown
from coven_rush.rules.maths import arch, clamp, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.letter import Course
from coven_rush.rules.state.missiles import Missile
from coven_rush.view.creatures.attack_zones import FRIENDLY
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import moved, on_line
from coven_rush.view.scene_builder import SceneBuilder

FLIGHT_HEIGHT_M: Final = 1.9
SPIN_FRAMES: Final = {"letter": 8, "shot": 2, "spark": 2, "lob": 4, "orb": 4}
SPIN_FRAMES_PER_S: Final = 20
LETTER_GLOW = rgb("#ff9cc4")
COPY_PAPER = rgb("#ffb0e0")
HOSTILE_GLOW = rgb("#ff5a3c")
SHADOW = rgb("#080818")
TRAIL_S: Final = 0.13
LIGHT_REACH_M: Final = 7.0
LIGHT_STRENGTH: Final = 0.9
LETTER_SHADOW_M: Final = 0.45
LOB_SHADOW_M: Final = 0.5
LEGEND_SHADOW_M: Final = 1.2


class ShownMissile:
    """A letter or a shot as it is at the instant of a frame."""

    def __init__(self, frame: FrameContext, missile: Missile, arc_m: float = 0.0) -> None:
        self.missile = missile
        self.age_s = steps_flown(frame.game, missile, frame.interpolation) * STEP_S
        self.flown = flown_fraction(frame.game, missile, frame.interpolation)
        self.lift_m = arc_m * arch(self.flown)
        self.x = lerp(missile.previous_x, missile.x, frame.interpolation)
        self.y = lerp(missile.previous_y, missile.y, frame.interpolation)
        self.place: Place = (self.x, self.y, FLIGHT_HEIGHT_M + self.lift_m)
        self.velocity = (missile.velocity_x, missile.velocity_y)


def draw_projectiles(scene: SceneBuilder, frame: FrameContext) -> None:
    _draw_letters(scene, frame)
    game, in_view = frame.game, []
    for shot in game.shots:
        shown = ShownMissile(frame, shot, game.creatures[shot.id].breed.weapon.arc)
        if scene.can_see(shown.x, shown.y, LIGHT_REACH_M, shown.place[2]):
            in_view.append(shown)
    for shown in in_view:
        _draw_shot(scene, shown, game.creatures[shown.missile.id], len(in_view))


def _draw_letters(scene: SceneBuilder, frame: FrameContext) -> None:
    letters = frame.game.letters
    thrown = len([letter for letter in letters if letter.course is not Course.TRAILING])
    for letter in letters:
        shown = ShownMissile(frame, letter)
        if letter.course is Course.TRAILING:
            # A trail may hold a hundred letters, so each is drawn as only a small heart.
            scene.overlays.add(scene.icon("small-heart"), shown.place, opacity=0.7, nearer=2.0)
            continue
        if letter.radius > frame.game.tuning.letters.radius_m:
            # Pixels are never enlarged, so a bigger letter has a halo.
            halo_px = letter.radius * scene.projection.scale
            scene.strokes.add(shown.place, shown.place, LETTER_GLOW, width=halo_px, opacity=0.3)
        if letter.course is Course.FLYING and frame.game.tuning.gusts.enabled:
            # The wind moves it too, and its tail must lie along its way.
            east, north = letter.x - letter.previous_x, letter.y - letter.previous_y
            shown.velocity = (east / STEP_S, north / STEP_S)
        paper = COPY_PAPER if letter.worth < 1.0 else WHITE
        _draw_in_flight(scene, shown, "letter", LETTER_GLOW, tint=paper, crowd=thrown)
        _draw_shadow(scene, shown, LETTER_SHADOW_M)


def _draw_shot(scene: SceneBuilder, shown: ShownMissile, shooter: Creature, crowd: int) -> None:
    friendly = shooter.state is State.HAPPY or shooter.state is State.LEASHED
    glow = FRIENDLY if friendly else HOSTILE_GLOW
    if shooter.level is Level.LEGEND:
        _draw_in_flight(scene, shown, "orb", glow, tint=glow, crowd=crowd)
        _draw_shadow(scene, shown, LEGEND_SHADOW_M)
    elif shooter.breed.weapon.move.lands:
        _draw_in_flight(scene, shown, "lob", glow, tint=WHITE, crowd=crowd)
        _draw_shadow(scene, shown, LOB_SHADOW_M)
    else:
        icon = "spark" if friendly else "shot"
        _draw_in_flight(scene, shown, icon, glow, tint=WHITE, crowd=crowd)


def _draw_shadow(scene: SceneBuilder, shown: ShownMissile, radius_m: float) -> None:
    """A shadow is the only way to judge where a thing in the air is."""
    if not scene.aloft:
        under = (shown.x, shown.y)
        scene.zones.add(under, under, radius_m, SHADOW, fill=0.45, edge=0.0)


def _draw_in_flight(
    scene: SceneBuilder, shown: ShownMissile, icon: str, glow: Rgb, *, tint: Rgb, crowd: int
) -> None:
    """The more there are in the `crowd`, the less light each gives."""
    # A lob's rate of climb follows from its height and the fraction of its flight that is done.
    flown, age_s = clamp(shown.flown, 0.02, 0.98), max(shown.age_s, 1e-3)
    climb = shown.lift_m * (1 - 2 * flown) / ((1 - flown) * age_s)
    place, (east, north), ago_s = shown.place, shown.velocity, -min(age_s, TRAIL_S)
    tail = moved(place, (east * ago_s, north * ago_s, climb * ago_s))
    nearer = scene.over_leaves() + 2.0 * shown.lift_m
    scene.strokes.add(tail, place, glow, opacity=0.35, nearer=nearer)
    scene.strokes.add(on_line(tail, place, 0.5), place, glow, width=3, opacity=0.55, nearer=nearer)
    spun = scene.icon(icon, int(shown.age_s * SPIN_FRAMES_PER_S) % SPIN_FRAMES[icon])
    scene.overlays.add(spun, place, tint=tint, nearer=nearer + 2)
    scene.lights.add(place, scale_colour(glow, LIGHT_STRENGTH / sqrt(crowd)), LIGHT_REACH_M)
