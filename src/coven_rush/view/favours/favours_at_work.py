"""Draws every favour that lasts. Those that pass in a moment are rows of `bursts.toml`."""

from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.favours.friend_favours import draw_friend_favours
from coven_rush.view.favours.soundsystem_favours import draw_soundsystem_favours
from coven_rush.view.favours.witch_favours import draw_witch_favours
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder


def draw_favours(scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]) -> None:
    holders = [witch for witch in frame.game.witches if witch.favours]
    if not holders or frame.game.party_over:
        return
    draw_soundsystem_favours(scene, frame)
    if scene.aloft:
        return
    for witch in holders:
        draw_witch_favours(scene, frame, witch)
    draw_friend_favours(scene, frame, creatures)
