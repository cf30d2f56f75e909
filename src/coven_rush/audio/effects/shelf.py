"""Keeps the next take of every effect ready, so that a cue never waits for the synthesiser."""

from collections import deque
from random import Random

from coven_rush.audio.bulletin import Cue
from coven_rush.audio.dsp.samples import Samples
from coven_rush.audio.effects.takes import take_of
from coven_rush.audio.key import Key
from coven_rush.content.ambience import night_kit
from coven_rush.content.sounds import attack_sounds, effects


class Shelf:
    def __init__(self, key: Key) -> None:
        self._key = key
        self._dice = Random(0)
        self._ready: dict[tuple[str, int], tuple[int, Samples]] = {}
        self._orders = deque((name, steps, 0) for name, steps in _stock())

    def take(self, cue: Cue) -> Samples:
        """Creatures have too many voices to keep, so the caller waits for their speech."""
        takes = len(effects()[cue.effect].takes)
        if cue.voice:
            return take_of(cue.effect, self._key, self._dice.randrange(takes), cue.steps, cue.voice)
        ready = self._ready.get((cue.effect, cue.steps))
        take, sound = ready or self._make(cue.effect, cue.steps, 0)
        if takes > 1:
            another = (take + self._dice.randrange(1, takes)) % takes
            self._orders.appendleft((cue.effect, cue.steps, another))
        return sound

    @property
    def stocked(self) -> bool:
        return not self._orders

    def restock(self) -> None:
        """Makes one take, for whoever has time to spare."""
        self._make(*self._orders.popleft())

    def _make(self, name: str, steps: int, take: int) -> tuple[int, Samples]:
        made = self._ready[name, steps] = take, take_of(name, self._key, take, steps, None)
        return made


def _stock() -> list[tuple[str, int]]:
    """Each effect at each pitch that is cued, hers first."""
    blows = [
        (name, sound.steps)
        for sound in attack_sounds().attacks.values()
        for name in (sound.wind_up, sound.blow)
    ]
    elsewhere = {*night_kit().calls, *dict(blows)}
    others = [
        (name, steps)
        for name, effect in effects().items()
        for steps in range(effect.climb + 1)
        if name not in elsewhere and (effect.speech is None or effect.speech.hers)
    ]
    return list(dict.fromkeys(others + blows))
