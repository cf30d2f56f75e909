"""Marks the foes that a drop has set dancing, and the friends that it has healed."""

from typing import Final

from coven_rush.content.art.party import party
from coven_rush.gfx.colour import rgb
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.state.creature import Activity
from coven_rush.rules.witch.bass_drop import trance_seconds
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.drops.timing import SPREAD_S, seconds_since_passed
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import MarkPen
from coven_rush.view.scene_builder import SceneBuilder

DANCING: Final = MarkPen(rgb("#ffd0f4"), width=2.0, opacity=1.0)
WAKING: Final = MarkPen(rgb("#ff4a3c"), width=2.0, opacity=1.0)
WAKING_S: Final = 1.2
TIMER_GAP_M: Final = 1.1


def draw_dancers(scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]) -> None:
    if scene.aloft or not frame.game.tuning.drop.enabled:
        return
    for shown in creatures:
        if shown.creature.activity is Activity.ENTRANCED:
            if not _awaits_ring(frame, shown):
                _draw_trance(scene, frame, shown)
        elif shown.friendly and frame.game.drops:
            _draw_healing(scene, frame, shown)


def _draw_trance(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    """Notes, and a ring that runs down. A red one counts out the dancer's last harmless moment."""
    game, creature = frame.game, shown.creature
    left_s = (creature.until - game.steps) * STEP_S
    trance_s = trance_seconds(game, frame.witch)
    ground, radius_m = (shown.x, shown.y, 0.0), creature.radius + TIMER_GAP_M
    if left_s < WAKING_S:
        WAKING.timer(scene, ground, radius_m, left_s / WAKING_S)
    else:
        DANCING.timer(scene, ground, radius_m, min(1.0, left_s / trance_s))
    notes = particles_of(party().sparkles.entranced)
    notes.draw_looping(scene, ground, frame.seconds + creature.id)


def _awaits_ring(frame: FrameContext, shown: ShownCreature) -> bool:
    """Whether a full drop has struck it, but the ring that shows so has yet to reach it."""
    for drop in frame.game.drops:
        struck = drop.full and frame.game.steps >= drop.due_at
        if struck and -SPREAD_S < seconds_since_passed(frame, drop, shown.x, shown.y) < 0.0:
            return True
    return False


def _draw_healing(scene: SceneBuilder, frame: FrameContext, shown: ShownCreature) -> None:
    for drop in frame.game.drops:
        if drop.full or shown.creature.health < shown.creature.breed.health:
            age_s = seconds_since_passed(frame, drop, shown.x, shown.y)
            particles_of(party().sparkles.healed).draw_at_age(scene, (shown.x, shown.y, 0.0), age_s)
