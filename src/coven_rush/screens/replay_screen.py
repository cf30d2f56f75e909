"""A recording as a show."""

import time
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from coven_rush.app.application import Theatre
from coven_rush.assets.prefetch import Wishes
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.vertex_layouts import SPRITE, joined
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.session.fixed_timestep import LONGEST_FRAME_S
from coven_rush.session.night import ZOOMS, Night
from coven_rush.storage.nights.playback import Playback
from coven_rush.ui.painter import Pen
from coven_rush.ui.replay_bar import SPEED_CHANGES, Transport, draw_waiting

SEEKING_S = 0.03
"""Of each frame, spent playing up to a step that is sought, so that the window still answers."""


class Screening:
    confines_pointer = False

    def __init__(self, theatre: Theatre, playback: Playback) -> None:
        recording = playback.recording
        self.playback = playback
        self.transport = Transport(recording.start, recording.end, recording.wave_steps)
        self.sought: int | None = None
        self._theatre, self._preferences = theatre, theatre.preferences
        self._pen = Pen(theatre.book)
        self._wishes = Wishes(recording.setting.island, self._preferences.settings.look)
        self.night = self._night_at_hand()
        self._has_owned_up = False
        self._at_the_end = False
        if recording.flaw:
            theatre.warn(recording.damage)

    @property
    def over(self) -> bool:
        return self.transport.leaving

    @property
    def loading(self) -> bool:
        return not self._theatre.book.baked.issuperset(self._wishes.to_cast)

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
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
            self._theatre.sound.follow(self.night, events)
        else:
            self._theatre.sound.stay_home(playback.game.island.seed)
        if not speed:
            # She may still zoom into a picture that is standing still.
            self.night.view.lens.follow(self.night.moment(), screen, elapsed_s)
        self._follow_the_playback()

    def frame(self, screen: Screen) -> DrawList:
        frame = self.night.frame(screen)
        astray = self.playback.astray
        self.transport.draw(self._pen, self._position, frame.screen.picture, astray=astray)
        if not self.loading:
            return replace(frame, hud=joined([frame.hud, self._pen.take()], SPRITE))
        needed = self._wishes.to_cast
        baked = self._theatre.book.baked.intersection(needed)
        draw_waiting(self._pen, frame.screen.picture, len(baked) / len(needed))
        return replace(frame, hud=self._pen.take(), scenes=[])

    def wishes(self) -> Sequence[SheetKey]:
        return self._wishes.now(self.playback.game, self.playback.game.witches[0])

    @property
    def _position(self) -> int:
        return self.playback.position if self.sought is None else self.sought

    def _play(self, shown_s: float, controls: Controls, screen: Screen) -> list[Event]:
        # A night slows its time by her assist, and drops any beyond its longest frame.
        shown_s /= self._preferences.settings.assists.speed
        parts = max(1, ceil(shown_s / LONGEST_FRAME_S))
        events = self.night.advance(shown_s / parts, controls, screen)
        for _ in range(parts - 1):
            events += self.night.advance(shown_s / parts, Controls(names=controls.names), screen)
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
        last, self.night = self.night, self._night_at_hand()
        self.night.view.lens = last.view.lens
        self.night.hud.chart.open = last.hud.chart.open

    def _follow_the_playback(self) -> None:
        playback = self.playback
        if self.sought is None and playback.game is not self.night.game:
            self._cut()
        self._at_the_end = playback.over and self.sought is None
        self.transport.paused |= self._at_the_end
        if playback.parting and not self._has_owned_up:
            self._has_owned_up = True
            self._theatre.warn(f"{playback.parting} Each of its snapshots will put it right.")

    def _night_at_hand(self) -> Night:
        def step(game: Game, *_: object) -> list[Event]:
            # Once a snapshot has put the playback right, its events belong to the next night.
            return self.playback.step() if game is self.playback.game else []

        game, preferences = self.playback.game, self._preferences
        return Night(
            game, self._theatre.book, preferences=preferences, teaching=False, stepper=step
        )


def _looking(controls: Controls, *, at_the_map: bool) -> Controls:
    """All that reaches the night. On a pad, the buttons that would zoom change the speed."""
    changes_speed = SPEED_CHANGES.keys() & controls.gestures
    zooms = [] if changes_speed else [each for each in controls.gestures if each in ZOOMS]
    return Controls(gestures=(*zooms, *[Gesture.MAP] * at_the_map), names=controls.names)
