"""Lists the samples to cache: the effects that any night needs, and each voice's speech."""

from functools import cache
from typing import NamedTuple

from coven_rush.audio.messages import VoiceKey
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.audio.sound_effects import attack_sounds, effects


class SampleKey(NamedTuple):
    """All of a cue that decides which samples it needs."""

    effect: str
    steps: int = 0
    voice_key: VoiceKey | None = None


def attack_sample_keys() -> list[SampleKey]:
    """The wind-up and the blow of every attack and pattern."""
    sounds = attack_sounds().every_sound
    return [
        SampleKey(name, sound.steps) for sound in sounds for name in (sound.wind_up, sound.blow)
    ]


def common_sample_keys() -> list[SampleKey]:
    """Each effect at each pitch that is cued, in the order of the files, and the attacks last."""
    attacks = attack_sample_keys()
    elsewhere = {*ambience_kit().calls, *(attack.effect for attack in attacks)}
    others = [
        SampleKey(name, steps)
        for name, effect in effects().items()
        for steps in range(effect.climb + 1)
        if name not in elsewhere and not effect.spoken_by_creature
    ]
    return list(dict.fromkeys(others + attacks))


@cache
def speech_sample_keys(voice_key: VoiceKey) -> tuple[SampleKey, ...]:
    speakers = ("creature", "legend") if voice_key.is_legend else ("creature",)
    return tuple(
        SampleKey(name, voice_key=voice_key)
        for name, effect in effects().items()
        if effect.speech and effect.speech.by in speakers
    )
