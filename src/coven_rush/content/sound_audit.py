"""Loads all the sound data, and lists the names in it that must lead somewhere."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from coven_rush.content.ambience import night_kit
from coven_rush.content.attacks import MoveName
from coven_rush.content.sounds import attack_sounds, effects, timbres
from coven_rush.content.voices import voices


def sound_references() -> Iterator[tuple[str, str, Iterable[str], Collection[str]]]:
    """Each is a file, a kind of thing, the names that it uses and the names that there are."""
    voices()
    for name, effect in effects().items():
        yield f"sounds: {name}", "timbre", [run.timbre for run in effect.runs], timbres()
    moves, kit = attack_sounds().moves, night_kit()
    yield "sounds/attacks.toml", "move", get_args(MoveName), moves
    for sound in (*moves.values(), *attack_sounds().attacks.values()):
        yield "sounds/attacks.toml", "effect", [sound.wind_up, sound.blow], effects()
    yield "sounds/ambience.toml", "effect", kit.calls, effects()
    for ambience in (kit.aloft, kit.shore, *kit.areas.values()):
        yield "sounds/ambience.toml", "bed or call", ambience, [*kit.beds, *kit.calls]
