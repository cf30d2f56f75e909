"""Draws what a witch's own favours are doing for her, her friends and her runes."""

from math import sin
from typing import Final

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.rules.favours.fights import cheer_factor, cheers, surfing, taunts
from coven_rush.rules.favours.friend_effects import body_of, by_its_fire
from coven_rush.rules.favours.soundsystem_effects import front_row_system
from coven_rush.rules.state.creature import Creature, Rune, State
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hype import entranced_near
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import PHASE_PER_ID
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.favours.soundsystem_favours import draw_lasers
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import on_arc
from coven_rush.view.scene_builder import SceneBuilder

FIRE_ASIDE_M: Final = 2.6
FIRE_HEIGHT_M: Final = 1.0
FIRE_LIGHT_M: Final = 9.0
FIRE_COLOUR: Final = "#ff9040"
NOTES: Final = 3
NOTE_TRIPS_PER_S: Final = 0.5
NOTE_FROM_M: Final = 7.0
NOTE_TO_M: Final = 3.0
NOTE_ARCH_M: Final = 4.0
NOTE_COLOUR: Final = "#ffd25a"
BADGE_UP_PX: Final = 8.0
BADGE_HOP_PX: Final = 3.0
HECKLE_S: Final = 3.0
HECKLE_SHOWN_SHARE: Final = 0.35
BALLOON_SWAY_PX: Final = 2.0


def draw_witch_favours(scene: SceneBuilder, frame: FrameContext, witch: Witch) -> None:
    game, modifiers = frame.game, witch.modifiers
    if surfing(game, witch):
        x, y = frame.position_of(witch)
        particles_of(bursts()["favour_surf"]).draw_looping(scene, (x, y, 0.0), frame.seconds)
    if modifiers.front_row_share > 0.0 and witch.hype < 1.0:
        _draw_notes(scene, frame, witch)
    if modifiers.campfire_share > 0.0:
        view = scene.projection.bounds(game.tuning.favour_effects.defence_m)
        for rune in game.runes:
            if game.creatures[rune.creature].witch == witch.id and view.contains(rune.x, rune.y):
                _draw_campfire(scene, frame, witch, rune)


def draw_friend_favours(
    scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]
) -> None:
    game = frame.game
    cheered: list[Creature] = []
    for shown in creatures:
        friend = shown.creature
        if friend.state is not State.LEASHED or friend.leaving:
            continue
        modifiers, foe = game.witches[friend.witch].modifiers, friend.target
        if isinstance(foe, Creature):
            if cheer_factor(game, friend) > 1.0:
                cheered.append(friend)
                particles_of(bursts()["favour_cheer"]).draw_looping(
                    scene, shown.place, frame.seconds
                )
            if taunts(game, friend, foe):
                _draw_heckle(scene, frame, shown)
        elif modifiers.lifted_weight > 0.0 and friend.rune is None:
            sway = sin(frame.seconds * 2 + friend.id) * BALLOON_SWAY_PX
            _draw_badge(scene, shown, "favour-balloons", right=sway, up=0.0)
    if cheered:
        hop = round(frame.beat % 1) * BADGE_HOP_PX
        for shown in creatures:
            if any(cheers(game, shown.creature, fighter) for fighter in cheered):
                _draw_badge(scene, shown, "favour-cheerleaders", right=0.0, up=hop)


def _draw_heckle(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """Now and then, and each friend in its own time."""
    if (frame.seconds / HECKLE_S + shown.creature.id * PHASE_PER_ID) % 1 < HECKLE_SHOWN_SHARE:
        _draw_badge(scene, shown, "favour-hecklers", right=BADGE_UP_PX, up=0.0)


def _draw_badge(
    scene: SceneBuilder, shown: ShownCreature, icon: str, *, right: float, up: float
) -> None:
    nudge = (float(round(right)), float(round(-shown.height_px - BADGE_UP_PX - up)))
    scene.overlays.add(scene.icon(icon), shown.place, nudge=nudge, nearer=ON_TOP)


def _draw_notes(scene: SceneBuilder, frame: FrameContext, witch: Witch) -> None:
    """They fly from the soundsystem to her, while it fills her hype."""
    system = front_row_system(frame.game, witch)
    if system is None or entranced_near(frame.game, witch):
        return
    x, y = frame.position_of(witch)
    start, end = (system.x, system.y, NOTE_FROM_M), (x, y, NOTE_TO_M)
    for index in range(NOTES):
        flown = (frame.seconds * NOTE_TRIPS_PER_S + index / NOTES) % 1
        place, opacity = on_arc(start, end, NOTE_ARCH_M, flown), min(1.0, 6 * flown * (1 - flown))
        note = scene.icon("note")
        scene.overlays.add(note, place, tint=rgb(NOTE_COLOUR), opacity=opacity, nearer=ON_TOP)


def _draw_campfire(scene: SceneBuilder, frame: FrameContext, witch: Witch, rune: Rune) -> None:
    guard = frame.game.creatures[rune.creature]
    hearth = (rune.x + FIRE_ASIDE_M, rune.y, FIRE_HEIGHT_M)
    scene.overlays.add(scene.icon("favour-campfire"), hearth)
    scene.lights.add(hearth, scale_colour(light_colour(FIRE_COLOUR), 0.5), FIRE_LIGHT_M)
    particles_of(bursts()["favour_embers"]).draw_looping(scene, hearth, frame.seconds + rune.x)
    if guard.health < guard.breed.health and by_its_fire(frame.game, guard, rune):
        x, y = frame.position_of(guard)
        particles_of(bursts()["favour_healing"]).draw_looping(scene, (x, y, 0.0), frame.seconds)
    if witch.modifiers.rune_lasers > 0:
        draw_lasers(scene, frame, body_of(rune, guard), witch.modifiers.rune_lasers, FIRE_HEIGHT_M)
