"""Plays a recording through today's rules, and checks that they still agree with it."""

from bisect import bisect_right

from coven_rush import __version__
from coven_rush.content.errors import Mistake
from coven_rush.rules.events import Event
from coven_rush.rules.intent import CallItANight, Command, Intent, Retune
from coven_rush.rules.snapshot.intents import unpack_intents
from coven_rush.rules.snapshot.whole import fingerprint
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.storage.nights.container_format import RECORDING, making_sense_of
from coven_rush.storage.nights.night_header import Still
from coven_rush.storage.nights.recordings import Recording, StoredCommand, StoredRetune, Stretch


class Playback:
    """Once it has parted, it goes on from the next still, and `game` is then another object."""

    def __init__(self, recording: Recording, *, mending: bool = True) -> None:
        """Without `mending`, it is over as soon as it parts."""
        self.recording = recording
        self.parted_at: int | None = None
        """The first step at which the game was found to differ from the recording."""
        self.parting = ""
        """A sentence about that."""
        self.astray = False
        """Whether it has parted since the last still, and shows what never quite happened."""
        self._mending = mending
        stretches = enumerate(recording.stretches)
        self._stills = {place: stretch.still for place, stretch in stretches if stretch.still}
        self._still_places = list(self._stills)
        self._still_steps = [recording.stretches[place].end for place in self._stills]
        self._place = 0
        """Of the stretch that is being played."""
        self.position = recording.start
        self._intents: list[Intent] = []
        self._commands: dict[int, list[Command]] = {}
        self.game = self._game_at(0, recording.opening)

    @property
    def over(self) -> bool:
        stopped = self.astray and not self._mending
        return stopped or self._place >= len(self.recording.stretches)

    def step(self) -> list[Event]:
        if self.over:
            return []
        stretch, witches = self.recording.stretches[self._place], len(self.game.witches)
        first = len(self._intents) - (stretch.end - self.position) * witches
        intents = self._intents[first : first + witches]
        commands = self._commands.get(self.position, [])
        self.position += 1
        try:
            events = step(self.game, intents, commands)
            agrees = self.position < stretch.end or self._agrees_with(stretch)
        except Exception as error:
            self._break_off(
                error, recorded=self.position == stretch.end and not stretch.fingerprint
            )
            return []
        if not agrees:
            self._part(f"parts from these rules at step {self.position}")
        if self.position == stretch.end:
            self._turn_to(self._place + 1)
        return events

    def leap_toward(self, position: int) -> None:
        """To the last still before a step, unless playing on would get there sooner."""
        nearest = max(0, bisect_right(self._still_steps, position) - 1)
        if not self._still_steps[nearest] <= self.position <= position or self.over:
            place = self._still_places[nearest]
            self.game = self._game_at(place, self._stills[place])

    def _game_at(self, place: int, still: Still) -> Game:
        with making_sense_of(self.recording.path, RECORDING):
            game = self.recording.setting.game_at(still)
            if game.steps != self.recording.stretches[place].end:
                raise Mistake(f"its snapshot of step {game.steps} is out of place")
        self.astray, self.position = False, game.steps
        self._load(place + 1, len(game.witches))
        return game

    def _turn_to(self, place: int) -> None:
        if self.astray and self._mending and (still := self._stills.get(place - 1)):
            self.game = self._game_at(place - 1, still)
        else:
            self._load(place, len(self.game.witches))

    def _load(self, place: int, witches: int) -> None:
        self._place = place
        if place == len(self.recording.stretches):
            return
        stretch = self.recording.stretches[place]
        with making_sense_of(self.recording.path, RECORDING):
            self._intents = unpack_intents(stretch.intents)
            if len(self._intents) != (stretch.end - self.position) * witches:
                raise Mistake(f"its intents do not add up to step {stretch.end}")
            self._commands = {}
            for stored in stretch.commands:
                self._commands.setdefault(stored.step, []).append(self._command(stored))

    def _command(self, stored: StoredCommand) -> Command:
        if isinstance(stored, StoredRetune):
            return Retune(self.recording.setting.tuning(stored.retuned))
        return CallItANight()

    def _agrees_with(self, stretch: Stretch) -> bool:
        if self.astray or not stretch.fingerprint:
            return True
        return fingerprint(self.game) == stretch.fingerprint

    def _break_off(self, error: Exception, *, recorded: bool) -> None:
        """A game that broke in mid-step cannot go on, so this skips to a still."""
        fault = f"{type(error).__name__}: {error}"
        what = "ends in a crash, which comes again" if recorded else "breaks these rules"
        self._part(f"{what} at step {self.position} ({fault})")
        later = [place for place in self._still_places if place >= self._place]
        if later and self._mending:
            self.game = self._game_at(later[0], self._stills[later[0]])
        else:
            self._place = len(self.recording.stretches)

    def _part(self, how: str) -> None:
        self.astray = True
        if self.parted_at is None:
            self.parted_at = self.position
            self.parting = f"{self.recording.path}: this recording {how}. {self._origin()}"

    def _origin(self) -> str:
        release, version = self.recording.setting.release, self.recording.version
        if version < RECORDING.version:
            return f"It was made by older rules (Coven Rush {release}, format {version})."
        return f"It was made by Coven Rush {release}, and this is {__version__}."
