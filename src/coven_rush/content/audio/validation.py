"""Loads all the music and sound data, and lists its references to other records for checking."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import get_args

from coven_rush.content.art.weather import weathers
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.audio.harmony import modes
from coven_rush.content.audio.medley import medley
from coven_rush.content.audio.music import Desks, MusicSection, forms, live_style, themes
from coven_rush.content.audio.music_styles import (
    BOOT,
    COUNTDOWN,
    DAWN,
    GREY_DAWN,
    MusicStyle,
    instruments,
    music_style,
    parts,
    style_names,
)
from coven_rush.content.audio.sound_effects import PATTERN_KINDS, attack_sounds, effects, timbres
from coven_rush.content.audio.voices import voices
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.world.attacks import MoveName

NameReference = tuple[str, str, Iterable[str], Collection[str]]
"""A file, a kind of record, the names that the file uses, and the names that exist."""


def sound_references() -> list[NameReference]:
    voices()
    live_style()
    return [*_music_references(), *_effect_references()]


def _music_references() -> Iterator[NameReference]:
    passages = forms().passages
    for name, part in parts().items():
        yield f"music: {name}", "instrument", [part.instrument], instruments()
    for name in style_names():
        yield from _style_references(f"music/styles/{name}.toml", music_style(name))
    for name, island in tour_islands().items():
        yield f"islands/{name}.toml", "style of music", [island.music], style_names()
    for theme in themes().values():
        yield from _section_references("music/themes.toml", theme)
        yield "music/themes.toml", "effect", [theme.call], effects()
    yield from _section_references("music/medley.toml", medley().finale)
    yield "music/medley.toml", "passage", [medley().count_in, medley().turn], passages
    yield "music/medley.toml", "style", [medley().finale.style], style_names()
    for form in (*forms().forms.values(), *forms().builds):
        yield "music/forms.toml", "passage", form, passages
    moods = [passage.mood for passage in passages.values()]
    for mode in modes().values():
        yield "music/forms.toml", "mood", moods, mode.loops


def _style_references(file: str, style: MusicStyle) -> Iterator[NameReference]:
    arc, backing = style.arc, style.theme_backing
    yield file, "part", [*arc.boot_layers, *arc.siege, *_parts_on(style.dance.desks)], parts()
    yield file, "section", chain([BOOT, COUNTDOWN, DAWN, GREY_DAWN], *arc.waves), style.sections
    yield file, "section", [backing.section] if backing else [], style.sections
    yield file, "mode", style.harmony.modes, modes()
    yield file, "passage", [style.dance.passage], forms().passages
    for section in style.sections.values():
        yield from _section_references(file, section)


def _section_references(file: str, section: MusicSection) -> Iterator[NameReference]:
    yield file, "form", section.forms, forms().forms
    yield file, "passage", section.intro, forms().passages
    yield file, "part", _parts_on(section.desks), parts()


def _parts_on(desks: Desks) -> Iterator[str]:
    for entry in chain(*desks.values()):
        yield from [entry] if isinstance(entry, str) else entry


def _effect_references() -> Iterator[NameReference]:
    for name, effect in effects().items():
        yield f"sounds: {name}", "timbre", [run.timbre for run in effect.runs], timbres()
    moves, kit = attack_sounds().moves, ambience_kit()
    yield "sounds/attacks.toml", "move", get_args(MoveName), moves
    yield "sounds/attacks.toml", "pattern", PATTERN_KINDS, attack_sounds().patterns
    for blows in attack_sounds().looks.values():
        yield "sounds/attacks.toml", "pattern", blows, PATTERN_KINDS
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
