"""The game's end of the sound process. Nothing here ever waits for it."""

import time
from collections.abc import Callable, Sequence

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.mix_from_game import (
    ambience_at_home,
    ambience_at_witch,
    music_state_of,
)
from coven_rush.audio.game_sounds.voice_prefetch import voices_to_prefetch
from coven_rush.audio.medley_clock import MedleyClock, MedleyPlace
from coven_rush.audio.messages import MAX_CUES, AudioMessage, SoundCue, VoiceKey
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.process.audio_ipc import AudioLink
from coven_rush.audio.process.supervisor import AudioSupervisor
from coven_rush.content.audio.ambience import AmbienceLevels
from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.preferences import Preferences

MESSAGE_INTERVAL_S = 0.08
PREFETCH_INTERVAL_S = 0.4
MENU_TICK = SoundCue("menu-tick")
MEDLEY_SEED = 0


class AudioClient:
    """Sends the game's sound to the sound process, which starts at the first update."""

    def __init__(self, preferences: Preferences, warn: Callable[[str], None]) -> None:
        self._preferences = preferences
        self._supervisor = AudioSupervisor(warn)
        self._current_night: tuple[Game, CueGenerator] | None = None
        self._medley_clock: MedleyClock | None = None
        self._coming_style = DEFAULT_STYLE
        self._night_id = 0
        self._music_state: MusicState | None = None
        self._ambience: AmbienceLevels = {}
        self._voices: tuple[VoiceKey, ...] = ()
        self._next_message_s = self._next_prefetch_s = 0.0

    def update(
        self,
        game: Game,
        witch: Witch,
        events: Sequence[Event],
        *,
        paused: bool,
        ticked: bool,
        effects: Sequence[str] = (),
    ) -> BeatPosition | None:
        """Call it in each frame of a night. It returns where the music is, if any is playing."""
        link = self._supervisor.update()
        if link is None:
            self.forget_night()
            return None
        if self._current_night is None or self._current_night[0] is not game:
            self.forget_night()
            self._current_night = game, CueGenerator(game, witch)
            self._night_id += 1
            self._music_state = None
        cues = self._current_night[1].handle_events(events) + _cues_of(effects, ticked)
        state = self._music_state
        if (now_s := time.perf_counter()) >= self._next_prefetch_s:
            self._voices = voices_to_prefetch(game, witch)
            self._next_prefetch_s = now_s + PREFETCH_INTERVAL_S
        # A cue, a new wave or a pause is sent at once, but the rest of the state can wait.
        if (
            cues
            or state is None
            or (state.wave, state.paused) != (game.waves, paused)
            or self._message_due()
        ):
            state = music_state_of(game, witch, paused, self._preferences.settings.assists.speed)
            self._set_state(state, ambience_at_witch(game, witch))
            self._send(link, game.island.seed, cues)
        return link.current_beat(self._night_id)

    def forget_night(self) -> None:
        """The music starts afresh at its next frame, as it should after a seek."""
        self._current_night = self._medley_clock = None

    def update_at_home(self, seed: int, effects: Sequence[str] = (), ticked: bool = False) -> None:
        """Call it in each frame outside a night, to play home's ambience and named effects."""
        self.forget_night()
        cues = _cues_of(effects, ticked)
        link = self._supervisor.update()
        if link and (cues or self._message_due()):
            self._set_state(None, ambience_at_home())
            self._send(link, seed, cues)

    def expect_style(self, style: str) -> None:
        """Outside a night, effects are in this style's key, so that the next night's are ready."""
        self._coming_style = style

    def play_medley(
        self, elapsed_s: float, effects: Sequence[str] = (), ticked: bool = False
    ) -> MedleyPlace:
        """Call it in each frame of the Tour's ending. With no sound, its place still moves on."""
        if self._medley_clock is None:
            self.forget_night()
            self._medley_clock = MedleyClock()
            self._night_id += 1
        heard = self._send_medley(self._medley_clock.bar, _cues_of(effects, ticked))
        return self._medley_clock.update(elapsed_s, heard)

    def close(self) -> None:
        self._supervisor.close()

    def _send_medley(self, bar: int, cues: list[SoundCue]) -> BeatPosition | None:
        link = self._supervisor.update()
        if link is None:
            return None
        if cues or self._message_due():
            self._set_state(MusicState(medley_bar=bar), ambience_at_home())
            self._send(link, MEDLEY_SEED, cues)
        return link.current_beat(self._night_id)

    def _message_due(self) -> bool:
        return time.perf_counter() >= self._next_message_s

    def _set_state(self, state: MusicState | None, ambience: AmbienceLevels) -> None:
        self._music_state, self._ambience = state, ambience
        self._next_message_s = time.perf_counter() + MESSAGE_INTERVAL_S

    def _send(self, link: AudioLink, seed: int, cues: list[SoundCue]) -> None:
        message = AudioMessage(
            night_id=self._night_id,
            seed=seed,
            music_state=self._music_state,
            ambience=self._ambience,
            volumes=self._preferences.settings.volume,
            voices=self._voices,
            cues=tuple(cues[-MAX_CUES:]),
            coming_style=self._coming_style,
        )
        link.send(message)


def _cues_of(effects: Sequence[str], ticked: bool) -> list[SoundCue]:
    return [*map(SoundCue, effects)] + [MENU_TICK] * ticked
