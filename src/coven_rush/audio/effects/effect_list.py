"""Everything that can be cued: the effects that any night needs, and each creature's lines."""

from functools import cache
from typing import NamedTuple

from coven_rush.audio.messages import Talker
from coven_rush.content.audio.ambience import night_kit
from coven_rush.content.audio.sound_effects import attack_sounds, effects


class Item(NamedTuple):
    """All of a cue that decides which samples it needs."""

    effect: str
    steps: int = 0
    talker: Talker | None = None


def everyday_items() -> list[Item]:
    """Each effect at each pitch that is cued, in the order of the files, and the attacks last."""
    sounds = (*attack_sounds().attacks.values(), *attack_sounds().moves.values())
    blows = [Item(name, sound.steps) for sound in sounds for name in (sound.wind_up, sound.blow)]
    elsewhere = {*night_kit().calls, *(blow.effect for blow in blows)}
    others = [
        Item(name, steps)
        for name, effect in effects().items()
        for steps in range(effect.climb + 1)
        if name not in elsewhere and not effect.spoken_by_creature
    ]
    return list(dict.fromkeys(others + blows))


@cache
def lines_of(talker: Talker) -> tuple[Item, ...]:
    speakers = ("creature", "legend") if talker.is_legend else ("creature",)
    return tuple(
        Item(name, talker=talker)
        for name, effect in effects().items()
        if effect.speech and effect.speech.by in speakers
    )
