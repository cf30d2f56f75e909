"""Shows hype in the world: notes that fly to her as she earns it, and her glow when it is full."""

from math import tau
from typing import Final

from coven_rush.content.art.party import party
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.bass_drop import can_drop, drop_radius
from coven_rush.view.drops.rings import BASS, CHEST_M
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import MarkPen
from coven_rush.view.primitives import on_arc
from coven_rush.view.scene_builder import SceneBuilder

REACH: Final = MarkPen(rgb("#ff9ce8"), width=2.0, opacity=0.5)
REACH_DASHES: Final = 32
BEATS_PER_DASH: Final = 4
GLOW_M: Final = 9.0
GLOW_STRENGTH: Final = 1.6
NOTE_FLIGHT_S: Final = 0.5
NOTE_ARCH_M: Final = 3.5
NOTE_TAIL_FRACTION: Final = 0.14
NEARER_M: Final = 8.0
HYPE_SOURCES: Final = frozenset({EventKind.LETTER_STOPPED, EventKind.CLOSE_CALL})
"""A letter that lands has its hearts, so only these would otherwise seem to have earned nothing."""


class HypeNote:
    def __init__(self, start: Place, born_s: float) -> None:
        self.start = start
        self.born_s = born_s


class HypeView:
    """One witch's hype."""

    def __init__(self, witch: Witch) -> None:
        self._witch = witch
        self._hype = witch.hype
        self._notes: list[HypeNote] = []

    def update(self, frame: FrameContext, events: list[Event]) -> None:
        witch = self._witch
        if witch.hype > self._hype:
            sources = [event for event in events if event.kind in HYPE_SOURCES]
            if sources:
                source = min(sources, key=lambda event: witch.distance_to(event.x, event.y))
                self._notes.append(HypeNote((source.x, source.y, CHEST_M), frame.seconds))
        self._hype = witch.hype
        if self._notes and frame.seconds - self._notes[0].born_s > NOTE_FLIGHT_S:
            del self._notes[0]

    def draw(self, scene: SceneBuilder, frame: FrameContext) -> None:
        witch = self._witch
        if scene.aloft or not witch.hype or frame.game.party_over:
            return
        x, y = frame.position_of(witch)
        for note in self._notes:
            _draw_note(scene, note, (x, y, CHEST_M), frame.seconds)
        if not can_drop(frame.game, witch):
            return
        scene.lights.add((x, y, CHEST_M), scale_colour(light_colour(BASS), GLOW_STRENGTH), GLOW_M)
        particles_of(party().sparkles.hyped).draw_looping(scene, (x, y, 0.0), frame.seconds)
        if witch is frame.witch:
            turn = frame.beat / BEATS_PER_DASH * tau / REACH_DASHES
            radius_m = drop_radius(frame.game, witch)
            REACH.dashed_circle(scene, (x, y, 0.0), radius_m, REACH_DASHES, turn)


def _draw_note(scene: SceneBuilder, note: HypeNote, end: Place, seconds: float) -> None:
    flown = min(1.0, (seconds - note.born_s) / NOTE_FLIGHT_S)
    head = on_arc(note.start, end, NOTE_ARCH_M, flown)
    tail = on_arc(note.start, end, NOTE_ARCH_M, max(0.0, flown - NOTE_TAIL_FRACTION))
    scene.strokes.add(tail, head, rgb(BASS), width=2.0, opacity=0.7, nearer=NEARER_M)
    scene.overlays.add(scene.icon("note"), head, tint=REACH.colour, nearer=NEARER_M)
