"""Draws letters, shots and lobs in flight."""

from math import sqrt
from typing import Final

from coven_rush.content.art.attack_looks import MissileLook
from coven_rush.gfx.colour import WHITE, Rgb, light_colour, rgb, scale_colour
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.marks import flown_fraction, steps_flown
from coven_rush.rules.maths import arch, clamp, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.letter import Course
from coven_rush.rules.state.missiles import Missile
from coven_rush.view.creatures.attack_look_lookup import look_of
from coven_rush.view.creatures.attack_zones import FRIENDLY
from coven_rush.view.effects.particles import SPARE_PARTICLES, BurstParticles, particles_of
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
SHEDS_EVERY_S: Final = 0.07
SHED_STRIDE: Final = 7
"""Each shedding starts this many particles on from the last, so that no two look alike."""
FRIENDS_OPACITY: Final = 0.6
"""Of a missile with a look. Its colours are its own, and cannot tell whose it is."""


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

    def place_before(self, ago_s: float) -> Place:
        """Back along the way that it is going now."""
        # A lob's rate of climb follows from its height and the fraction of its flight that is done.
        flown, age_s = clamp(self.flown, 0.02, 0.98), max(self.age_s, 1e-3)
        climb = self.lift_m * (1 - 2 * flown) / ((1 - flown) * age_s)
        (east, north), back_s = self.velocity, -min(age_s, ago_s)
        return moved(self.place, (east * back_s, north * back_s, climb * back_s))

    def spin_frame(self, frames: int) -> int:
        return int(self.age_s * SPIN_FRAMES_PER_S) % frames


def draw_projectiles(scene: SceneBuilder, frame: FrameContext) -> None:
    _draw_letters(scene, frame)
    game, in_view = frame.game, []
    for shot in game.shots:
        shown = ShownMissile(frame, shot, game.creatures[shot.id].breed.weapon.arc)
        if scene.can_see(shown.x, shown.y, LIGHT_REACH_M, shown.place[2]):
            in_view.append(shown)
    for shown in in_view:
        _draw_shot(scene, frame, shown, game.creatures[shown.missile.id], len(in_view))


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


def _draw_shot(
    scene: SceneBuilder, frame: FrameContext, shown: ShownMissile, shooter: Creature, crowd: int
) -> None:
    friendly = shooter.state is State.HAPPY or shooter.state is State.LEASHED
    glow, look = FRIENDLY if friendly else HOSTILE_GLOW, look_of(frame.game, shooter)
    is_legend, lands = shooter.level is Level.LEGEND, shooter.breed.weapon.move.lands
    own = look.legend_missile if is_legend else look.missile
    if own is not None:
        _draw_with_look(scene, shown, own, friendly=friendly, crowd=crowd)
    elif is_legend:
        _draw_in_flight(scene, shown, "orb", glow, tint=glow, crowd=crowd)
    else:
        icon = "lob" if lands else "spark" if friendly else "shot"
        _draw_in_flight(scene, shown, icon, glow, tint=WHITE, crowd=crowd)
    if is_legend or lands:
        _draw_shadow(scene, shown, LEGEND_SHADOW_M if is_legend else LOB_SHADOW_M)


def _draw_shadow(scene: SceneBuilder, shown: ShownMissile, radius_m: float) -> None:
    """A shadow is the only way to judge where a thing in the air is."""
    if not scene.aloft:
        under = (shown.x, shown.y)
        scene.zones.add(under, under, radius_m, SHADOW, fill=0.45, edge=0.0)


def _draw_in_flight(
    scene: SceneBuilder, shown: ShownMissile, icon: str, glow: Rgb, *, tint: Rgb, crowd: int
) -> None:
    nearer = _draw_streak(scene, shown, glow, light=glow, crowd=crowd)
    spun = scene.icon(icon, shown.spin_frame(SPIN_FRAMES[icon]))
    scene.overlays.add(spun, shown.place, tint=tint, nearer=nearer)


def _draw_with_look(
    scene: SceneBuilder, shown: ShownMissile, look: MissileLook, *, friendly: bool, crowd: int
) -> None:
    glow = FRIENDLY if friendly else HOSTILE_GLOW
    light = glow if friendly or look.light is None else light_colour(look.light)
    nearer = _draw_streak(scene, shown, glow, light=light, crowd=crowd)
    if look.sheds is not None and not friendly and not scene.aloft:
        _draw_sheddings(scene, shown, particles_of(look.sheds))
    spun = scene.icon(look.icon, shown.spin_frame(look.frames))
    opacity = FRIENDS_OPACITY if friendly else 1.0
    scene.overlays.add(spun, shown.place, tint=rgb(look.tint), opacity=opacity, nearer=nearer)


def _draw_streak(
    scene: SceneBuilder, shown: ShownMissile, glow: Rgb, *, light: Rgb, crowd: int
) -> float:
    """The more there are in the `crowd`, the less light each gives.

    Returns the `nearer` at which a sprite lies over the streak.
    """
    place, tail = shown.place, shown.place_before(TRAIL_S)
    nearer = scene.over_leaves() + 2.0 * shown.lift_m
    scene.strokes.add(tail, place, glow, opacity=0.35, nearer=nearer)
    scene.strokes.add(on_line(tail, place, 0.5), place, glow, width=3, opacity=0.55, nearer=nearer)
    scene.lights.add(place, scale_colour(light, LIGHT_STRENGTH / sqrt(crowd)), LIGHT_REACH_M)
    return nearer + 2


def _draw_sheddings(scene: SceneBuilder, shown: ShownMissile, particles: BurstParticles) -> None:
    """Each stays where it was shed."""
    newest = int(shown.age_s / SHEDS_EVERY_S)
    for shed in range(max(0, newest - int(particles.life_s / SHEDS_EVERY_S)), newest + 1):
        age_s = shown.age_s - shed * SHEDS_EVERY_S
        first = shed * SHED_STRIDE % SPARE_PARTICLES
        particles.draw_at_age(scene, shown.place_before(age_s), age_s, first)
