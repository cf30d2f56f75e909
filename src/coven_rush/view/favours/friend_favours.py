"""Draws what favours have her friends doing: cheering, taunting, writing and floating."""

from math import atan2, sin, tau
from typing import Final

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.favours.fights import cheer_factor, cheers, taunts
from coven_rush.rules.favours.friend_effects import pen_pals_of
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.letter import Course
from coven_rush.rules.state.witch import Witch
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.effects.projectiles import FLIGHT_HEIGHT_M, ShownMissile
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import MarkPen
from coven_rush.view.primitives import on_arc, on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

BADGE_UP_PX: Final = 8.0
BADGE_ASIDE_PX: Final = 9.0
BALLOON_SWAY_PX: Final = 2.0
POM_POM_HOP_PX: Final = 5.0
CHEER_PEN: Final = MarkPen(rgb("#ffd84a"), width=2.0, opacity=0.9)
CHEER_GAP_M: Final = 0.9
CHEER_DASHES: Final = 6
CHEER_STARS: Final = 4
CHEER_TRIPS_PER_S: Final = 0.9
CHEER_ARCH_M: Final = 4.0
CHEST_M: Final = 2.0
HECKLE_PEN: Final = MarkPen(rgb("#fff0d8"), width=2.0, opacity=1.0)
HECKLE_S: Final = 2.0
HECKLE_SHOWN_SHARE: Final = 0.6
SHOUT_ARCS: Final = 3
SHOUT_GAP_M: Final = 0.9
SHOUT_REACH_M: Final = 3.5
SHOUT_SWEEP: Final = tau / 6
RIBBON = rgb("#78f0d0")
RIBBON_S: Final = 0.6
RIBBON_DOTS: Final = 9
HALO_PX: Final = 16.0
WRITER_SLACK_M: Final = 6.0
"""A pen pal may have run this far since it sent a letter."""


def draw_friend_favours(
    scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]
) -> None:
    game = frame.game
    cheered: list[ShownCreature] = []
    pen_pals = [friend for each in game.witches for friend in pen_pals_of(each)]
    for shown in creatures:
        friend = shown.creature
        if friend.state is not State.LEASHED or friend.leaving:
            continue
        witch, foe = game.witches[friend.witch], friend.target
        if friend in pen_pals:
            _draw_pen_pal(scene, frame, witch, shown)
        if isinstance(foe, Creature):
            if cheer_factor(game, friend) > 1.0:
                cheered.append(shown)
            if taunts(game, friend, foe):
                _draw_heckle(scene, frame, shown, foe)
        elif witch.modifiers.lifted_weight > 0.0 and friend.rune is None:
            sway = sin(frame.seconds * 2 + friend.id) * BALLOON_SWAY_PX
            _draw_badge(scene, shown, "favour-balloons", right=sway, up=0.0)
    if cheered:
        _draw_cheering(scene, frame, creatures, cheered)


def _draw_cheering(
    scene: SceneBuilder,
    frame: FrameContext,
    creatures: list[ShownCreature],
    fighters: list[ShownCreature],
) -> None:
    """Stars fly from a baby with pom-poms to each fighter, who stands in a golden ring."""
    babies: list[ShownCreature] = []
    for fighter in fighters:
        ground, radius_m = (fighter.x, fighter.y, 0.0), fighter.creature.radius + CHEER_GAP_M
        CHEER_PEN.dashed_circle(scene, ground, radius_m, CHEER_DASHES, frame.seconds * 2)
        particles_of(bursts()["favour_cheer"]).draw_looping(scene, fighter.place, frame.seconds)
        for baby in creatures:
            if cheers(frame.game, baby.creature, fighter.creature):
                _draw_stars(scene, frame, baby.place, fighter.place)
                if baby not in babies:
                    babies.append(baby)
                break
    hop = round(frame.beat % 1) * POM_POM_HOP_PX
    for baby in babies:
        _draw_badge(scene, baby, "favour-cheerleaders", right=0.0, up=hop)


def _draw_stars(scene: SceneBuilder, frame: FrameContext, baby: Place, fighter: Place) -> None:
    for star in range(CHEER_STARS):
        flown = (frame.seconds * CHEER_TRIPS_PER_S + star / CHEER_STARS) % 1
        place = on_arc(raised(baby, CHEST_M), raised(fighter, CHEST_M), CHEER_ARCH_M, flown)
        scene.overlays.add(scene.icon("star", star % 2), place, nearer=ON_TOP)


def _draw_heckle(
    scene: SceneBuilder, frame: FrameContext, shown: ShownCreature, foe: Creature
) -> None:
    """A shout spreads toward its foe: now and then, and each friend in its own time."""
    friend = shown.creature
    done = (frame.seconds / HECKLE_S + friend.id * PHASE_PER_ID) % 1 / HECKLE_SHOWN_SHARE
    if done >= 1.0:
        return
    _draw_badge(scene, shown, "favour-hecklers", right=BADGE_ASIDE_PX, up=0.0)
    pen, mouth = HECKLE_PEN.faded(smoothstep(done, 1.0, 0.7)), raised(shown.place, CHEST_M)
    bearing = atan2(foe.x - friend.x, foe.y - friend.y)
    for arc in range(SHOUT_ARCS):
        radius_m = friend.radius + SHOUT_REACH_M * done + SHOUT_GAP_M * arc
        pen.arc(scene, mouth, radius_m, bearing - SHOUT_SWEEP / 2, SHOUT_SWEEP)


def _draw_pen_pal(
    scene: SceneBuilder, frame: FrameContext, witch: Witch, shown: ShownCreature
) -> None:
    """A dotted ribbon joins it to each letter that it has just sent.

    A letter does not know its writer, so its flight is traced back to where it began.
    """
    writer, wrote = shown.creature, False
    for letter in frame.game.letters:
        if letter.id != witch.id or letter.course is not Course.FLYING:
            continue
        sent = ShownMissile(frame, letter)
        if sent.age_s >= RIBBON_S:
            continue
        x, y = sent.x - letter.velocity_x * sent.age_s, sent.y - letter.velocity_y * sent.age_s
        if writer.distance_to(x, y) < min(WRITER_SLACK_M, witch.distance_to(x, y)):
            wrote = True
            _draw_ribbon(scene, (shown.x, shown.y, FLIGHT_HEIGHT_M), sent)
    if wrote:
        _draw_badge(scene, shown, "favour-pen-pals", right=-BADGE_ASIDE_PX, up=0.0)


def _draw_ribbon(scene: SceneBuilder, start: Place, sent: ShownMissile) -> None:
    opacity = smoothstep(sent.age_s, RIBBON_S, RIBBON_S / 2)
    for dot in range(RIBBON_DOTS):
        place = on_line(start, sent.place, dot / RIBBON_DOTS)
        scene.strokes.add(place, place, RIBBON, width=3.0, opacity=opacity, nearer=ON_TOP)
    scene.strokes.add(sent.place, sent.place, RIBBON, width=HALO_PX, opacity=opacity / 2)


def _draw_badge(
    scene: SceneBuilder, shown: ShownCreature, icon: str, *, right: float, up: float
) -> None:
    nudge = (float(round(right)), float(round(-shown.height_px - BADGE_UP_PX - up)))
    scene.overlays.add(scene.icon(icon), shown.place, nudge=nudge, nearer=ON_TOP)
