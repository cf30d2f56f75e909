"""Which materials are magical, and so may glow. Each is known by its middle tone."""

from collections.abc import Iterator

import msgspec

from coven_rush.art.creatures.overlays import EYE_INKS
from coven_rush.art.witch.dyes import paints_of
from coven_rush.content.art.genomes import Genome, genomes
from coven_rush.content.art.looks import Look, look_named
from coven_rush.content.art.plants import plants
from coven_rush.content.art.props import props
from coven_rush.content.art.seeded_looks import party_look
from coven_rush.gfx.sprite import Sheet, SheetKey
from coven_rush.tools.art.check_rules import stray_glows

MAGICAL_ROLES = ("magic", "flare", "gleam")
SHINING_EYE_INKS = ("iris", "glint", "rage")
WITCHES_LIGHTS = (
    *("band", "lamp", "glow", "amulet", "potion", "visor", "eyeshine", "star"),
    *("flame", "flame-core", "flame-tip"),
)
BLOOMS_ABOVE = 0.45
"""A prop's lamps throw a fainter glow than this on whatever is near them."""


def mundane_glows(key: SheetKey, sheet: Sheet) -> Iterator[str]:
    """Lettering, icons and party gear are lights in themselves, and are let alone."""
    match key.kind:
        case "creature" | "waking-legend":
            yield from stray_glows(sheet, _magic_of(genomes()[key.name.partition("/")[0]]))
        case "witch":
            yield from stray_glows(sheet, _lights_of(look_named(key.name)))
        case "party-witch":
            yield from stray_glows(sheet, _lights_of(party_look(int(key.name))))
        case "prop":
            yield from stray_glows(sheet, _lamps_of(key.name), above=BLOOMS_ABOVE)
        case "floor":
            yield from stray_glows(sheet, ())
        case "plant" if not _asks_to_glow(msgspec.to_builtins(plants().get(key.name))):
            yield from stray_glows(sheet, ())


def _magic_of(genome: Genome) -> list[str]:
    colours = [ink.colour for ink in EYE_INKS.values() if ink.name in SHINING_EYE_INKS]
    for form in genome.forms.values():
        colours.append(form.iris)
        colours += [colour for role, colour in form.palette.items() if role in MAGICAL_ROLES]
    return colours


def _lights_of(look: Look) -> list[str]:
    return [paint.colour for name, paint in paints_of(look).items() if name in WITCHES_LIGHTS]


def _lamps_of(prop: str) -> list[str]:
    record = props().forest.get(prop) or props().set_pieces.get(prop.partition("/")[0])
    paints = props().paints | (record.paints if record else {})
    return [paint.colour for paint in paints.values() if paint.glow]


def _asks_to_glow(record: object) -> bool:
    """Whether any part of a record, however deep, is given a glow."""
    if isinstance(record, dict):
        return bool(record.get("glow")) or any(map(_asks_to_glow, record.values()))
    return isinstance(record, list | tuple) and any(map(_asks_to_glow, record))
