"""Checks that only magical materials glow. A material is identified by its middle tone."""

from collections.abc import Iterator

import msgspec

from coven_rush.art.creatures.eye_and_gear_overlays import EYE_INKS
from coven_rush.art.witch.materials import look_materials
from coven_rush.content.art.area_themes import area_themes
from coven_rush.content.art.floors import floors
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.content.art.random_look_generator import guest_look
from coven_rush.content.art.witch_looks import Look, decode_look
from coven_rush.gfx.sprite import Sheet, SheetKey
from coven_rush.tools.art.art_check_rules import check_glows

MAGICAL_ROLES = ("magic", "flare", "gleam")
SHINING_EYE_INKS = ("iris", "glint", "rage")
WITCH_GLOW_MATERIALS = (
    *("band", "lamp", "glow", "amulet", "potion", "visor", "eyeshine", "star"),
    *("flame", "flame-core", "flame-tip"),
)
PROP_GLOW_THRESHOLD = 0.45
"""A prop's lamps throw a fainter glow than this on whatever is near them."""


def check_sheet_glows(key: SheetKey, sheet: Sheet) -> Iterator[str]:
    """Lettering, icons and party gear are lights in themselves, and are not checked."""
    match key.kind:
        case "creature" | "waking-legend":
            yield from check_glows(
                sheet, _genome_glow_colours(genomes()[key.name.partition("/")[0]])
            )
        case "witch":
            yield from check_glows(sheet, _look_glow_colours(decode_look(key.name)))
        case "party-witch":
            yield from check_glows(sheet, _look_glow_colours(guest_look(key.name)))
        case "prop":
            yield from check_glows(sheet, _prop_glow_colours(key.name), above=PROP_GLOW_THRESHOLD)
        case "floor" if not _has_glow(msgspec.to_builtins(floors()[key.name])):
            yield from check_glows(sheet, ())
        case "plant" if not _has_glow(msgspec.to_builtins(plants().get(key.name))):
            yield from check_glows(sheet, ())


def _genome_glow_colours(genome: Genome) -> list[str]:
    colours = [ink.colour for ink in EYE_INKS.values() if ink.name in SHINING_EYE_INKS]
    for form in genome.forms.values():
        colours.append(form.iris)
        colours += [colour for role, colour in form.palette.items() if role in MAGICAL_ROLES]
    return colours


def _look_glow_colours(look: Look) -> list[str]:
    return [
        paint.colour for name, paint in look_materials(look).items() if name in WITCH_GLOW_MATERIALS
    ]


def _prop_glow_colours(prop: str) -> list[str]:
    name, theme, _ = VariantName.parse(prop)
    record = props().forest.get(name) or props().set_pieces.get(name.partition("/")[0])
    own = props().vent if name == "vent" else record
    tables = [each.paints for each in (props(), own, area_themes().get(theme)) if each]
    return [paint.colour for paints in tables for paint in paints.values() if paint.glow]


def _has_glow(record: object) -> bool:
    """Whether any part of a record, however deep, is given a glow."""
    if isinstance(record, dict):
        return bool(record.get("glow")) or any(map(_has_glow, record.values()))
    return isinstance(record, list | tuple) and any(map(_has_glow, record))
