"""Plays a recording through today's rules, and checks the game against its fingerprints."""

from bisect import bisect_right

from coven_rush import __version__
from coven_rush.content.user_error import UserError
from coven_rush.rules.events import Event
from coven_rush.rules.intent import CallItANight, Command, Intent, Retune
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.snapshot.intents import unpack_intents
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.storage.nights.container_format import RECORDING, report_decode_errors
from coven_rush.storage.nights.night_header import Keyframe
from coven_rush.storage.nights.recording_format import (
    Recording,
    RecordingSegment,
    StoredCommand,
    StoredRetune,
)


class Playback:
    """Steps through a recording. A desync is a fingerprint that differs from the recorded one.

    After a desync or a seek it goes on from a keyframe, and `game` is then another object.
    """

    def __init__(self, recording: Recording, *, resync: bool = True) -> None:
        """Without `resync`, playback finishes at the first desync."""
        self.recording = recording
        self.desync_step: int | None = None
        """The first step at which the game was found to differ from the recording."""
        self.desync_message = ""
        """Tells the player of the first desync."""
        self.desynced = False
        """Whether the game has differed from the recording since a keyframe was last loaded."""
        self._resync = resync
        segments = enumerate(recording.segments)
        self._keyframes = {index: segment.still for index, segment in segments if segment.still}
        self._keyframe_indices = list(self._keyframes)
        self._keyframe_steps = [recording.segments[index].end for index in self._keyframes]
        self._segment_index = 0
        """The index of the segment that is being played."""
        self.position = recording.start
        self._intents: list[Intent] = []
        self._commands: dict[int, list[Command]] = {}
        self.game = self._load_keyframe(0, recording.first_keyframe)

    @property
    def finished(self) -> bool:
        stopped = self.desynced and not self._resync
        return stopped or self._segment_index >= len(self.recording.segments)

    def step(self) -> list[Event]:
        if self.finished:
            return []
        segment, witches = self.recording.segments[self._segment_index], len(self.game.witches)
        first = len(self._intents) - (segment.end - self.position) * witches
        intents = self._intents[first : first + witches]
        commands = self._commands.get(self.position, [])
        self.position += 1
        try:
            events = step(self.game, intents, commands)
            agrees = self.position < segment.end or self._fingerprint_matches(segment)
        except Exception as error:
            self._handle_crash(
                error, recorded=self.position == segment.end and not segment.fingerprint
            )
            return []
        if not agrees:
            self._mark_desync(f"parts from these rules at step {self.position}")
        if self.position == segment.end:
            self._enter_segment(self._segment_index + 1)
        return events

    def seek_keyframe(self, position: int) -> None:
        """Jumps to the last keyframe at or before a step, unless playing on gets there sooner."""
        nearest = max(0, bisect_right(self._keyframe_steps, position) - 1)
        if not self._keyframe_steps[nearest] <= self.position <= position or self.finished:
            index = self._keyframe_indices[nearest]
            self.game = self._load_keyframe(index, self._keyframes[index])

    def _load_keyframe(self, index: int, keyframe: Keyframe) -> Game:
        with report_decode_errors(self.recording.path, RECORDING):
            game = self.recording.header.game_at(keyframe)
            if game.steps != self.recording.segments[index].end:
                raise UserError(f"its snapshot of step {game.steps} is out of place")
        self.desynced, self.position = False, game.steps
        self._load_segment(index + 1, len(game.witches))
        return game

    def _enter_segment(self, index: int) -> None:
        if self.desynced and self._resync and (keyframe := self._keyframes.get(index - 1)):
            self.game = self._load_keyframe(index - 1, keyframe)
        else:
            self._load_segment(index, len(self.game.witches))

    def _load_segment(self, index: int, witches: int) -> None:
        self._segment_index = index
        if index == len(self.recording.segments):
            return
        segment = self.recording.segments[index]
        with report_decode_errors(self.recording.path, RECORDING):
            self._intents = unpack_intents(segment.intents)
            if len(self._intents) != (segment.end - self.position) * witches:
                raise UserError(f"its intents do not add up to step {segment.end}")
            self._commands = {}
            for stored in segment.commands:
                self._commands.setdefault(stored.step, []).append(self._command(stored))

    def _command(self, stored: StoredCommand) -> Command:
        if isinstance(stored, StoredRetune):
            return Retune(self.recording.header.tuning(stored.retuned))
        return CallItANight()

    def _fingerprint_matches(self, segment: RecordingSegment) -> bool:
        if self.desynced or not segment.fingerprint:
            return True
        return fingerprint(self.game) == segment.fingerprint

    def _handle_crash(self, error: Exception, *, recorded: bool) -> None:
        """A game that raised in mid-step cannot go on, so this skips to the next keyframe."""
        fault = f"{type(error).__name__}: {error}"
        what = "ends in a crash, which comes again" if recorded else "breaks these rules"
        self._mark_desync(f"{what} at step {self.position} ({fault})")
        later = [index for index in self._keyframe_indices if index >= self._segment_index]
        if later and self._resync:
            self.game = self._load_keyframe(later[0], self._keyframes[later[0]])
        else:
            self._segment_index = len(self.recording.segments)

    def _mark_desync(self, reason: str) -> None:
        self.desynced = True
        if self.desync_step is None:
            self.desync_step = self.position
            self.desync_message = (
                f"{self.recording.path}: this recording {reason}. {self._origin()}"
            )

    def _origin(self) -> str:
        release, version = self.recording.header.release, self.recording.version
        if version < RECORDING.version:
            return f"It was made by older rules (Coven Rush {release}, format {version})."
        return f"It was made by Coven Rush {release}, and this is {__version__}."
