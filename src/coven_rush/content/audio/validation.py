"""Loads all the music and sound data, and lists its references to other records for checking."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from coven_rush.content.art.weather import weathers
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.audio.harmony import harmony
from coven_rush.content.audio.instruments import instruments
from coven_rush.content.audio.music import forms, parts, sections, style, themes
from coven_rush.content.audio.sound_effects import PATTERN_KINDS, attack_sounds, effects, timbres
from coven_rush.content.audio.voices import voices
from coven_rush.content.world.attacks import MoveName

NameReference = tuple[str, str, Iterable[str], Collection[str]]
"""A file, a kind of record, the names that the file uses, and the names that exist."""


def sound_references() -> list[NameReference]:
    voices()
    return [*_music_references(), *_effect_references()]


def _music_references() -> Iterator[NameReference]:
    arc, passages = style().arc, forms().passages
    yield "music/style.toml", "part", arc.boot_layers + arc.siege, parts()
    yield "music/style.toml", "section", arc.waves, sections()
    for part in parts().values():
        yield "music/parts.toml", "instrument", [part.instrument], instruments()
    yield "music/style.toml", "passage", [style().dance.passage], passages
    for names in style().dance.desks.values():
        yield "music/style.toml", "part", names, parts()
    for file, records in (("music/sections.toml", sections()), ("music/themes.toml", themes())):
        for section in records.values():
            yield file, "form", section.forms, forms().forms
            yield file, "passage", section.intro, passages
            for names in section.desks.values():
                yield file, "part", names, parts()
    yield "music/themes.toml", "effect", [theme.call for theme in themes().values()], effects()
    for form in (*forms().forms.values(), *forms().builds):
        yield "music/forms.toml", "passage", form, passages
    moods = [passage.mood for passage in passages.values()]
    for mode in harmony().modes.values():
        yield "music/forms.toml", "mood", moods, mode.loops


def _effect_references() -> Iterator[NameReference]:
    for name, effect in effects().items():
        yield f"sounds: {name}", "timbre", [run.timbre for run in effect.runs], timbres()
    moves, kit = attack_sounds().moves, ambience_kit()
    yield "sounds/attacks.toml", "move", get_args(MoveName), moves
    yield "sounds/attacks.toml", "pattern", PATTERN_KINDS, attack_sounds().patterns
    for sound in attack_sounds().every_sound:
        yield "sounds/attacks.toml", "effect", [sound.wind_up, sound.blow], effects()
    yield "sounds/ambience.toml", "effect", kit.calls, effects()
    for ambience in (kit.aloft, kit.shore, *kit.areas.values()):
        yield "sounds/ambience.toml", "bed or call", ambience, [*kit.beds, *kit.calls]
    for name, weather in weathers().items():
        file, sounds = f"weather/{name}.toml", [*weather.sounds, *weather.silences]
        yield file, "bed or call", sounds, [*kit.beds, *kit.calls]
        if weather.lightning:
            yield file, "effect", [weather.lightning.thunder], effects()
