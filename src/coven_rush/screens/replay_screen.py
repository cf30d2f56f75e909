"""Shows a recorded night, with a bar to pause it, change its speed and seek."""

import time
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from coven_rush.assets.prefetch import Wishes
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import SheetKey
from coven_rush.input.controls import Controls, Gesture
from coven_rush.input.intent_builder import Hands
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.screens.screen import Leave, Services, Show, Transition
from coven_rush.session.fixed_timestep import LONGEST_FRAME_S
from coven_rush.session.local_player import FIRST_PLAYER, ZOOMS, LocalPlayer
from coven_rush.session.session import Session
from coven_rush.storage.nights.playback import Playback
from coven_rush.ui.painter import Pen
from coven_rush.ui.replay_bar import SPEED_CHANGES, Transport, draw_waiting

SEEKING_S = 0.03
"""Of each frame, spent playing up to a step that is sought, so that the window still answers."""


class Screening(Show):
    def __init__(self, services: Services, playback: Playback) -> None:
        recording = playback.recording
        self.playback = playback
        self.transport = Transport(recording.start, recording.end, recording.wave_steps)
        self.sought: int | None = None
        self._services, self._preferences = services, services.preferences
        self._pen = Pen(services.book)
        self._wishes = Wishes(recording.setting.island, self._preferences.settings.look)
        self.player = self._new_player()
        self._has_owned_up = False
        self._at_the_end = False
        if recording.flaw:
            services.warn(recording.damage)

    @property
    def loading(self) -> bool:
        return not self._services.book.baked.issuperset(self._wishes.to_cast)

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> Transition | None:
        playback, transport = self.playback, self.transport
        picture = self._preferences.hud_screen(screen).picture
        sought = transport.heed(controls, self._position, picture, elapsed_s)
        if sought is None and self._at_the_end and not transport.paused:
            sought = playback.recording.start
        if sought is not None:
            self.sought = sought
            playback.leap_toward(sought)
        if self.sought is not None:
            self._seek(self.sought)
        playing = not (transport.paused or transport.dragging or self.loading)
        speed = transport.speed if playing and self.sought is None else 0.0
        looking = _looking(controls, at_the_map=transport.asks_for_map)
        events = self._play(min(elapsed_s, LONGEST_FRAME_S) * speed, looking, screen)
        if speed == 1:
            session, witch = self.player.session, self.player.witch
            sound = self._services.sound
            pulse = sound.follow(session.game, witch, events, paused=False, ticked=False)
            session.beat_clock.sync(pulse)
        else:
            self._services.sound.stay_home(playback.game.island.seed)
        if not speed:
            # She may still zoom into a picture that is standing still.
            self.player.view.lens.follow(self.player.moment(), screen, elapsed_s)
        self._follow_the_playback()
        return Leave.BACK if transport.leaving else None

    def frame(self, screen: Screen) -> DrawList:
        frame = self.player.draw(screen)
        astray = self.playback.astray
        self.transport.draw(self._pen, self._position, frame.screen.picture, astray=astray)
        if not self.loading:
            return frame.with_overlay(self._pen.take())
        needed = self._wishes.to_cast
        baked = self._services.book.baked.intersection(needed)
        draw_waiting(self._pen, frame.screen.picture, len(baked) / len(needed))
        return replace(frame, hud=self._pen.take(), scenes=[])

    def wishes(self) -> Sequence[SheetKey]:
        return self._wishes.now(self.playback.game, self.playback.game.witches[FIRST_PLAYER])

    @property
    def _position(self) -> int:
        return self.playback.position if self.sought is None else self.sought

    def _play(self, shown_s: float, controls: Controls, screen: Screen) -> list[Event]:
        # In parts, because a session drops any time beyond its longest frame.
        parts = max(1, ceil(shown_s / LONGEST_FRAME_S))
        events: list[Event] = []
        self.player.handle_input(controls, screen)
        for _ in range(parts):
            update = self.player.session.update(shown_s / parts)
            self.player.update(update, controls, screen)
            events += update.events
            controls = Controls(names=controls.names)
        return events

    def _seek(self, sought: int) -> None:
        playback, until_s = self.playback, time.perf_counter() + SEEKING_S
        while playback.position < sought and not playback.over:
            playback.step()
            if time.perf_counter() > until_s:
                return
        self.sought = None
        self._cut()

    def _cut(self) -> None:
        """A view's camera, tails and sparks belong to the moment that it last saw."""
        last, self.player = self.player, self._new_player()
        self.player.view.lens = last.view.lens
        self.player.hud.chart.open = last.hud.chart.open
        self._services.sound.forget_night()

    def _follow_the_playback(self) -> None:
        playback = self.playback
        if self.sought is None and playback.game is not self.player.session.game:
            self._cut()
        self._at_the_end = playback.over and self.sought is None
        self.transport.paused |= self._at_the_end
        if playback.parting and not self._has_owned_up:
            self._has_owned_up = True
            self._services.warn(f"{playback.parting} Each of its snapshots will put it right.")

    def _new_player(self) -> LocalPlayer:
        """Her session steps the playback, which reads every intent from the recording."""

        def step(game: Game, *_: object) -> list[Event]:
            # Once a snapshot has put the playback right, its events belong to the next session.
            return self.playback.step() if game is self.playback.game else []

        game = self.playback.game
        idle = [Hands(witch) for witch in game.witches]
        session = Session(game, idle, step)
        return LocalPlayer(session, idle[FIRST_PLAYER], self._services.book, self._preferences)


def _looking(controls: Controls, *, at_the_map: bool) -> Controls:
    """All that reaches the night. On a pad, the buttons that would zoom change the speed."""
    changes_speed = SPEED_CHANGES.keys() & controls.gestures
    zooms = [] if changes_speed else [each for each in controls.gestures if each in ZOOMS]
    return Controls(gestures=(*zooms, *[Gesture.MAP] * at_the_map), names=controls.names)
