"""Draws what a witch's own favours are doing for her and her runes."""

from typing import Final

from coven_rush.content.art.particle_bursts import bursts
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.rules.favours.fights import surfing
from coven_rush.rules.favours.friend_effects import body_of, by_its_fire
from coven_rush.rules.favours.soundsystem_effects import front_row_system
from coven_rush.rules.state.creature import Rune
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hype import entranced_near
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.favours.lasers import draw_lasers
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
