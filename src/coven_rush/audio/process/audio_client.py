"""The game's end of the sound process. Nothing here ever waits for it."""

import time
from collections.abc import Callable, Sequence

from coven_rush.audio.beat_clock import Pulse
from coven_rush.audio.game_sounds.event_cues import Listener
from coven_rush.audio.game_sounds.mix_from_game import ambience_at_home, ambience_round_her, mix_of
from coven_rush.audio.game_sounds.voice_prefetch import company_of
from coven_rush.audio.messages import Bulletin, Cue, Talker
from coven_rush.audio.mix import Mix
from coven_rush.audio.process.audio_ipc import Line
from coven_rush.audio.process.supervisor import SoundSupervisor
from coven_rush.content.audio.ambience import Ambience
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.preferences import Preferences

BULLETIN_EVERY_S = 0.08
COMPANY_EVERY_S = 0.4
TICK = Cue("menu-tick")


class Sound:
    """The process starts with the first thing that there is to hear."""

    def __init__(self, preferences: Preferences, warn: Callable[[str], None]) -> None:
        self._preferences = preferences
        self._supervisor = SoundSupervisor(warn)
        self._followed: tuple[Game, Listener] | None = None
        self._nights = 0
        self._mix: Mix | None = None
        self._ambience: Ambience = {}
        self._company: tuple[Talker, ...] = ()
        self._due_s = self._company_due_s = 0.0

    def follow(
        self, game: Game, witch: Witch, events: Sequence[Event], *, paused: bool, ticked: bool
    ) -> Pulse | None:
        """Call it in each frame of a night. It returns where the music is, if any is playing."""
        line = self._supervisor.update()
        if line is None:
            self.forget_night()
            return None
        if self._followed is None or self._followed[0] is not game:
            self._followed, self._nights = (game, Listener(game, witch)), self._nights + 1
            self._mix = None
        cues = self._followed[1].hear(events) + [TICK] * ticked
        mix = self._mix
        if (now_s := time.perf_counter()) >= self._company_due_s:
            self._company, self._company_due_s = company_of(game, witch), now_s + COMPANY_EVERY_S
        # A drop or a pause cannot wait, but the rest of the mix can.
        if mix is None or (mix.wave, mix.paused) != (game.waves, paused) or self._due():
            mix = mix_of(game, witch, paused, self._preferences.settings.assists.speed)
            self._refresh(mix, ambience_round_her(game, witch))
            self._send(line, game.island.seed, cues)
        elif cues:
            self._send(line, game.island.seed, cues)
        return line.pulse(self._nights)

    def forget_night(self) -> None:
        """The music starts afresh at the next frame of a night, as it should after a seek."""
        self._followed = None

    def stay_home(self, seed: int, effects: Sequence[str] = (), ticked: bool = False) -> None:
        """Call it in each frame that has no night: home's night sounds, and effects by name."""
        self.forget_night()
        cues = [*map(Cue, effects)] + [TICK] * ticked
        line = self._supervisor.update()
        if line and (cues or self._due()):
            self._refresh(None, ambience_at_home())
            self._send(line, seed, cues)

    def close(self) -> None:
        self._supervisor.close()

    def _due(self) -> bool:
        return time.perf_counter() >= self._due_s

    def _refresh(self, mix: Mix | None, ambience: Ambience) -> None:
        self._mix, self._ambience = mix, ambience
        self._due_s = time.perf_counter() + BULLETIN_EVERY_S

    def _send(self, line: Line, seed: int, cues: list[Cue]) -> None:
        bulletin = Bulletin(
            night=self._nights,
            seed=seed,
            mix=self._mix,
            ambience=self._ambience,
            volumes=self._preferences.settings.volume,
            company=self._company,
            cues=tuple(cues),
        )
        line.send(bulletin)
