"""Shows a recorded night, with a bar to pause it, change its speed and seek."""

import time
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import ZOOMS, Controls, Gesture
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Intent
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.screens.results_screen import (
    REPLAY_BUTTONS,
    ResultsScreen,
    results_are_to_come,
    sun_is_up,
)
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.session.local_player import FIRST_PLAYER, LocalPlayer
from coven_rush.session.session import Session
from coven_rush.storage.nights.playback import Playback
from coven_rush.ui.painter import Painter
from coven_rush.ui.replay_bar import (
    SKIPS,
    SPEED_CHANGES,
    ReplayBar,
    draw_loading,
    replay_bar_layout,
)
from coven_rush.ui.results.buttons import ResultsChoice
from coven_rush.ui.results.summary import NightSummary
from coven_rush.view.world_view import WorldView

SEEK_BUDGET_S = 0.03
"""The longest that a frame spends stepping towards a seek's target, so input is still handled."""


class NoInput:
    """A source that is always ready, for a session whose intents come from a recording."""

    def intent(self, game: Game) -> Intent:
        return Intent()


class ReplayScreen(Screen):
    def __init__(self, services: Services, playback: Playback) -> None:
        recording = playback.recording
        self.playback = playback
        self.bar = ReplayBar(recording.start, recording.end, recording.wave_steps)
        self.seek_target: int | None = None
        self._services, self._preferences = services, services.preferences
        self._painter = Painter(services.sprites)
        self._prefetcher = Prefetcher(recording.header.island, self._preferences.settings.look)
        self.player = self._new_player()
        self._has_warned = False
        self._at_the_end = False
        self._hides_bar = False
        """Its help would be untrue while the open map has a pad's buttons."""
        self.results: ResultsScreen | None = None
        self._owes_results = results_are_to_come(playback.game)
        if recording.read_error:
            services.warn(recording.damage_message)

    @property
    def loading(self) -> bool:
        return not self._services.sprites.baked.issuperset(self._prefetcher.required)

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        if self.results:
            choice = self.results.update(elapsed_s, controls, viewport)
            if choice is ResultsChoice.STAY:
                self.results = None
            return Leave.QUIT if choice is ResultsChoice.QUIT else None
        playback, bar = self.playback, self.bar
        was_over = self._is_time_for_results
        canvas_size = self._preferences.hud_viewport(viewport).canvas_size
        map_is_open = self.player.hud.map.is_open
        bar_controls = _left_for_the_bar(controls, canvas_size) if map_is_open else controls
        target = bar.handle_input(bar_controls, self._position, canvas_size, elapsed_s)
        if target is None and self._at_the_end and not bar.paused:
            target = playback.recording.start
        if target is not None:
            self.seek_target = target
            playback.seek_keyframe(target)
        if self.seek_target is not None:
            self._seek(self.seek_target)
        playing = not (bar.paused or bar.dragging or self.loading)
        speed = bar.speed if playing and self.seek_target is None else 0.0
        toggles_map = bar.wants_map or (map_is_open and Gesture.BACK in controls.gestures)
        camera_controls = _camera_controls(controls, toggles_map=toggles_map)
        events = self._play(min(elapsed_s, MAX_FRAME_S) * speed, camera_controls, viewport)
        map_controls = _left_for_the_map(controls, canvas_size)
        self.player.update_map(map_controls, viewport, elapsed_s, keys_pan=controls.on_pad)
        self._hides_bar = controls.on_pad and self.player.hud.map.is_open
        if speed == 1:
            session, witch = self.player.session, self.player.witch
            sound = self._services.sound
            beat_position = sound.update(session.game, witch, events, paused=False, ticked=False)
            session.beat_clock.sync(beat_position)
        else:
            self._services.sound.update_at_home(playback.game.island.seed)
        if not speed:
            # The zoom must still move while the replay is stopped.
            self.player.view.zoom.update(self.player.frame_context(), viewport, elapsed_s)
        self._sync_with_playback()
        # Only by playing into that moment: someone who seeks is looking for something else.
        if speed and target is None and self._is_time_for_results and not was_over:
            self._open_results_once()
        return Leave.BACK if bar.wants_exit else None

    def draw(self, viewport: Viewport) -> DrawList:
        if self.results:
            return self.results.draw(viewport)
        draw_list = self.player.draw(viewport)
        canvas_size, desynced = draw_list.viewport.canvas_size, self.playback.desynced
        if not self._hides_bar:
            self.bar.draw(self._painter, self._position, canvas_size, desynced=desynced)
        if not self.loading:
            return draw_list.with_overlay(self._painter.flush())
        needed = self._prefetcher.required
        baked = self._services.sprites.baked.intersection(needed)
        draw_loading(self._painter, canvas_size, len(baked) / len(needed))
        return replace(draw_list, hud=self._painter.flush(), scenes=[])

    def wanted_sheets(self) -> Sequence[SheetKey]:
        return self._prefetcher.wanted_sheets(
            self.playback.game, self.playback.game.witches[FIRST_PLAYER]
        )

    @property
    def _position(self) -> int:
        return self.playback.position if self.seek_target is None else self.seek_target

    @property
    def _is_time_for_results(self) -> bool:
        game = self.playback.game
        return sun_is_up(game) or (self.playback.finished and game.outcome is not Outcome.RUNNING)

    def _open_results_once(self) -> None:
        if self._owes_results:
            self._owes_results = False
            summary = NightSummary.of(self.playback.game, self.player.witch)
            self.results = ResultsScreen(
                self._services, self.player, summary, REPLAY_BUTTONS, asked=False
            )

    def _play(self, shown_s: float, controls: Controls, viewport: Viewport) -> list[Event]:
        # In parts, because a session drops any time beyond its longest frame.
        parts = max(1, ceil(shown_s / MAX_FRAME_S))
        events: list[Event] = []
        self.player.handle_input(controls, viewport)
        for _ in range(parts):
            update = self.player.session.update(shown_s / parts)
            frame = self.player.frame_context()
            self.player.view.world.update(frame, update.events, update.elapsed_s)
            self.player.update(update, controls, viewport)
            events += update.events
            controls = Controls(names=controls.names)
        return events

    def _seek(self, target: int) -> None:
        playback, until_s = self.playback, time.perf_counter() + SEEK_BUDGET_S
        while playback.position < target and not playback.finished:
            playback.step()
            if time.perf_counter() > until_s:
                return
        self.seek_target = None
        self._restart_view()

    def _restart_view(self) -> None:
        """After a jump in time, since a view's camera and effects carry on from its last frame."""
        last, self.player = self.player, self._new_player()
        self.player.view.zoom = last.view.zoom
        self.player.hud.map.carry_on_from(last.hud.map)
        self._services.sound.forget_night()

    def _sync_with_playback(self) -> None:
        playback = self.playback
        if self.seek_target is None and playback.game is not self.player.session.game:
            self._restart_view()
        self._at_the_end = playback.finished and self.seek_target is None
        self.bar.paused |= self._at_the_end
        if playback.desync_message and not self._has_warned:
            self._has_warned = True
            self._services.warn(
                f"{playback.desync_message} Each of its snapshots will put it right."
            )

    def _new_player(self) -> LocalPlayer:
        """A player whose session steps the playback, which takes intents from the recording."""

        def step(game: Game, *_: object) -> list[Event]:
            # A resync from a keyframe replaces the game, whose events belong to the next session.
            return self.playback.step() if game is self.playback.game else []

        game = self.playback.game
        session = Session(game, [NoInput() for _ in game.witches], step)
        world = WorldView(game, self._services.sprites, self._preferences.settings.look)
        unused = IntentBuilder(game.witches[FIRST_PLAYER])
        return LocalPlayer(session, unused, world, self._preferences, is_replay=True)


def _camera_controls(controls: Controls, *, toggles_map: bool) -> Controls:
    """Only the zoom and the map. On a pad, the buttons that would zoom change the speed instead."""
    changes_speed = SPEED_CHANGES.keys() & controls.gestures
    zooms = [] if changes_speed else [each for each in controls.gestures if each in ZOOMS]
    return Controls(gestures=(*zooms, *[Gesture.MAP] * toggles_map), names=controls.names)


def _left_for_the_bar(controls: Controls, canvas_size: tuple[int, int]) -> Controls:
    """What the open map does not take. A pad has too few buttons for both, so it cannot seek."""
    taken = {Gesture.BACK, Gesture.PAUSE} if Gesture.BACK in controls.gestures else set()
    if not _points_at_the_bar(controls, canvas_size):
        taken.add(Gesture.CLICK)
    if controls.on_pad:
        return replace(controls.without({*taken, *SPEED_CHANGES, *SKIPS}), key=None)
    return controls.without(taken)


def _left_for_the_map(controls: Controls, canvas_size: tuple[int, int]) -> Controls:
    on_the_bar = _points_at_the_bar(controls, canvas_size)
    return controls.without({Gesture.CLICK}) if on_the_bar else controls


def _points_at_the_bar(controls: Controls, canvas_size: tuple[int, int]) -> bool:
    pointer = controls.pointer
    return pointer is not None and replay_bar_layout(canvas_size).bar.contains(*pointer)
