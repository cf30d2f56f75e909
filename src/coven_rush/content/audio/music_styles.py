"""The styles of music. Each is one file in `data/music/styles`, with its own band."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta, field
from msgspec.structs import replace

from coven_rush.content.audio.harmony import MUSIC_FOLDER, Harmony, Signature
from coven_rush.content.audio.instruments import Instrument, Seconds
from coven_rush.content.audio.music import (
    Desks,
    HeadlinerTheme,
    MusicDecibels,
    MusicPart,
    MusicSection,
    Tempo,
    TrackName,
    themes,
)
from coven_rush.content.base_record import ContentName, ContentNames, DataRecord, Fraction
from coven_rush.content.loading import merge_tables, read_record, read_table, to_record
from coven_rush.content.user_error import UserError

STYLES_FOLDER = MUSIC_FOLDER / "styles"
BOOT, COUNTDOWN, DAWN, GREY_DAWN = "boot", "countdown", "dawn", "grey-dawn"
"""The sections that every style has, besides those of its waves."""

Named = TypeVar("Named")


class NightArc(DataRecord):
    """How the music changes over a night. `styles/free-night.toml` explains the keys."""

    boot_layers: Annotated[tuple[ContentName, ...], Meta(min_length=12, max_length=12)]
    waves: Annotated[tuple[ContentNames, ...], Meta(min_length=1)]
    siege: ContentNames
    first_bpm: Tempo
    last_bpm: Tempo
    bpm_step: Annotated[int, Meta(ge=1, le=40)]
    build_bars: Annotated[int, Meta(ge=4, le=8)] = 8
    """The longest build. It starts with a chord loop, and so may be up to three bars shorter."""


class DanceStyle(DataRecord):
    """What plays from the bass of a witch's drop."""

    passage: ContentName
    desks: Desks
    """These take the place of the section's own."""


class ThemeBacking(DataRecord):
    """The band joins a headliner's theme, which takes its feel and the night's last tempo."""

    section: ContentName
    tracks: tuple[TrackName, ...]
    """These of the section's take the place of the theme's own."""


class BusStyle(DataRecord):
    """The effects and the level of the whole mix."""

    level_db: MusicDecibels
    duck_s: Seconds
    echo_beats: Annotated[float, Meta(ge=0.25, le=2)]
    echo_feedback: Annotated[float, Meta(ge=0.1, le=0.8)]
    reverb_s: Annotated[float, Meta(ge=0.2, le=6)]
    riser_db: MusicDecibels
    presence: Fraction


class MusicStyle(DataRecord):
    arc: NightArc
    harmony: Harmony
    dance: DanceStyle
    bus: BusStyle
    sections: dict[ContentName, MusicSection]
    """Each starts from the file's `[band]` table, and gives only what differs."""
    signature: Signature | None = None
    theme_backing: ThemeBacking | None = None
    parts: dict[ContentName, MusicPart] = field(default_factory=dict)
    instruments: dict[ContentName, Instrument] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.signature is None and any(each.signature for each in self.sections.values()):
            raise ValueError("a section plays the signature tune, so add a [signature] table")


@cache
def style_names() -> list[str]:
    return sorted(path.stem for path in STYLES_FOLDER.glob("[!.]*.toml"))


@cache
def music_style(name: str) -> MusicStyle:
    path = _path_of(name)
    table = read_table(path)
    band = table.pop("band", {})
    sections = {key: merge_tables(band, own) for key, own in table.get("sections", {}).items()}
    return to_record(table | {"sections": sections}, MusicStyle, path)


@cache
def theme_in_style(species: str, style_name: str) -> HeadlinerTheme:
    theme, style = themes()[species], music_style(style_name)
    if style.theme_backing is None:
        return theme
    band = style.sections[style.theme_backing.section]
    backing = {track: band.desks.get(track, ()) for track in style.theme_backing.tracks}
    return replace(
        theme,
        bpm=style.arc.last_bpm,
        desks=theme.desks | backing,
        swing=band.swing,
        triplets=band.triplets,
        voicing=band.voicing,
        signature=band.signature,
    )


def slowest_bpm(style_name: str) -> int:
    arc = music_style(style_name).arc
    of_themes = (theme_in_style(species, style_name).bpm for species in themes())
    return min(arc.first_bpm, arc.last_bpm, *of_themes)


@cache
def parts() -> dict[str, MusicPart]:
    """Of every style, since any may borrow from another, as the medley does from them all."""
    shared = (MUSIC_FOLDER / file for file in ("parts.toml", "theme-parts.toml"))
    tables = [(path, read_record(path, dict[ContentName, MusicPart])) for path in shared]
    tables += [(_path_of(name), music_style(name).parts) for name in style_names()]
    return _merged("part", tables)


@cache
def instruments() -> dict[str, Instrument]:
    shared = (MUSIC_FOLDER / file for file in ("drums.toml", "tones.toml"))
    tables = [(path, read_record(path, dict[ContentName, Instrument])) for path in shared]
    tables += [(_path_of(name), music_style(name).instruments) for name in style_names()]
    return _merged("instrument", tables)


def _path_of(style_name: str) -> Path:
    return STYLES_FOLDER / f"{style_name}.toml"


def _merged(what: str, tables: Iterable[tuple[Path, dict[str, Named]]]) -> dict[str, Named]:
    merged: dict[str, Named] = {}
    for path, table in tables:
        if taken := merged.keys() & table.keys():
            raise UserError(f"{path}: another file has the {what} {min(taken)}. Rename one.")
        merged |= table
    return merged
