"""Keeps the player's nights: saves and records them as they go, and owns up to a crash."""

import platform
import traceback
from collections.abc import Callable, Sequence, Set
from functools import partial
from time import monotonic
from types import TracebackType
from typing import Self

from coven_rush.app.warning import print_warning
from coven_rush.content.errors import Mistake
from coven_rush.play.night import Stepper
from coven_rush.rules.build import is_compiled
from coven_rush.rules.clock import seconds_in
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Command, Intent
from coven_rush.rules.state.game import Game
from coven_rush.storage import keepsakes
from coven_rush.storage.nights.autosave import Autosave, Resumed
from coven_rush.storage.nights.recorder import Recorder, forget_old_recordings, next_recording
from coven_rush.storage.nights.saves import save_of
from coven_rush.storage.nights.scribe import Scribe
from coven_rush.storage.nights.setting import Still, stored_setting
from coven_rush.ui.clock import minutes

AUTOSAVE_S = 20.0
"""A kill may lose 30 s at most, and a slow disk needs some of that."""
CRASH_STATUS = 1


class KeptNight:
    def __init__(
        self, game: Game, scribe: Scribe, autosave: Autosave | None, dreams_seen: Set[int]
    ) -> None:
        self.game = game
        self.recorder: Recorder | None = None
        """From its first step, so that a night that is never begun leaves nothing."""
        self._scribe, self._autosave = scribe, autosave
        self._dreams_seen = dreams_seen
        self._setting = stored_setting(game)
        self._saved_step, self._saved_s = game.steps, -AUTOSAVE_S

    def step(
        self, game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()
    ) -> list[Event]:
        self.recorder = self.recorder or self._start_recording()
        before = (game.waves, game.party_over)
        events = self.recorder.step(game, intents, commands)
        # By both clocks, since the game may run slower than the wall's, or catch up on it.
        unsaved_s = max(game.seconds_since(self._saved_step), monotonic() - self._saved_s)
        if unsaved_s >= AUTOSAVE_S or (game.waves, game.party_over) != before:
            self._save(self.recorder.still)
        self._scribe.report()
        return events

    def close(self, *, saving: bool) -> None:
        if self.recorder:
            if saving and not self.recorder.mid_step:
                self._save(self.recorder.still)
            self.recorder.close()

    def _start_recording(self) -> Recorder:
        path, write = next_recording(), partial(self._scribe.write, "recording")
        recorder = Recorder(path, self.game, self._setting, write)
        write(partial(forget_old_recordings, path.parent))
        return recorder

    def _save(self, still: Still | None) -> None:
        if self._autosave and self.game.steps > self._saved_step:
            is_new = self._saved_step == 0
            self._saved_step, self._saved_s = self.game.steps, monotonic()
            save = save_of(self.game, self._setting, still=still, dreams_seen=self._dreams_seen)
            self._scribe.write("night", partial(self._autosave.write, save, is_new=is_new))


class Keeper:
    """Play inside `with Keeper(warn) as keeper`, whose end saves the night or reports a crash."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._scribe = Scribe(warn)
        self._autosave = Autosave(self._scribe.pass_on)
        self._night: KeptNight | None = None

    def saved_summary(self) -> str | None:
        """A line such as "wave 7 · 12:30", if there is a night to continue."""
        self._scribe.report(waiting=True)
        summary = self._autosave.summary()
        self._scribe.report()
        if summary is None or summary.party_over:
            return None
        stage = f"wave {summary.waves}" if summary.waves else "before wave 1"
        return f"{stage} · {minutes(seconds_in(summary.steps))}"

    def resume(self) -> Resumed | None:
        """None, and a warning, if the saved night turns out to be of no use."""
        self._scribe.report(waiting=True)
        resumed = self._autosave.resume()
        self._scribe.report()
        return resumed

    def stepper_for(
        self, game: Game, *, hers: bool = True, dreams_seen: Set[int] = frozenset()
    ) -> Stepper:
        """Leaves any other night for this one. One that is not `hers` is only recorded."""
        self.leave_night()
        self._night = KeptNight(game, self._scribe, self._autosave if hers else None, dreams_seen)
        return self._night.step

    def leave_night(self, *, saving: bool = True) -> None:
        night, self._night = self._night, None
        if night:
            night.close(saving=saving)
            self._scribe.report(waiting=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        night = self._night
        crash = error if isinstance(error, Exception) and not isinstance(error, Mistake) else None
        try:
            # A save of the very moment of a crash might bring it on again at every Continue.
            self.leave_night(saving=crash is None)
            self._scribe.close()
        finally:
            if crash:
                _own_up(crash, night)
                raise SystemExit(CRASH_STATUS) from crash


def _own_up(crash: Exception, night: KeptNight | None) -> None:
    trace = "".join(traceback.format_exception(crash))
    log: dict[str, object] = {
        "python": platform.python_version(),
        "system": platform.platform(),
        "compiled": is_compiled(),
        "traceback": trace.splitlines(),
    }
    lines = [f"The game has crashed ({type(crash).__name__}: {crash})."]
    if night and night.recorder and night.recorder.written:
        recording = night.recorder.path
        log |= {"seed": night.game.island.seed, "step": night.game.steps}
        log |= {"recording": str(recording)}
        lines.append(f"The recording is in {recording}")
    try:
        lines.append(f"The log is in {keepsakes.keep_log('crash', log)}")
    except OSError as error:
        lines.append(f"The log could not be saved ({error.strerror or error}):\n{trace}")
    for line in lines:
        print_warning(line)
