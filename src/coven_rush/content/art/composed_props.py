"""Forest props and set pieces: one file each, composed of parts."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict

from coven_rush.content.art.prop_basics import (
    BoxSize,
    PaintRecord,
    PropLength,
    PropMotif,
    PropPoint,
)
from coven_rush.content.art.prop_parts import Group, Heap, Parts, PropPart, Ring, walk_parts
from coven_rush.content.base_record import Colour, ContentName, DataRecord, Fraction
from coven_rush.content.loading import suggest
from coven_rush.content.user_error import UserError

PAINT_KEYS = ("paint", "tint", "tints", "bank", "blossom", "leaves", "trim", "roof")
LENGTH_KEYS = ("_m", "through", "corners", "moorings")
MAX_PARTS = 600
MAX_PAINTS = 45
"""A sprite's palette holds 63 paints, and some kinds of part add paints of their own."""
MAX_REACH_M = 24
LOOP_FRAMES = 4


class PropLight(DataRecord):
    colour: Colour
    reach_m: PropLength
    at: PropPoint


class Composition(DataRecord, kw_only=True):
    """What forest props and set pieces have in common."""

    size_m: BoxSize
    """The space that it takes up."""
    light: PropLight | None = None
    fire_at: PropPoint | None = None
    """Where a fire burns, even one indoors. Smoke rises from 2 m above this point."""
    moss: Fraction = 0.4
    """How much of its stone, bark and timber is overgrown."""
    paints: dict[ContentName, PaintRecord] = field(default_factory=dict)
    """Paints of its own, which override shared paints of the same name."""
    motifs: dict[ContentName, PropMotif] = field(default_factory=dict)

    def part_lists(self) -> dict[str, Parts]:
        """Each of its lists of parts, by that list's key in the file."""
        raise NotImplementedError


class SetPiece(Composition):
    """An area's landmark. Its moss, turf, grass and mud take the colours of the area's floor."""

    parts: Parts
    loops: bool = False
    """Seen from the ground, its flames flicker and its cascades fall."""

    @property
    def frames(self) -> int:
        return LOOP_FRAMES if self.loops else 1

    def part_lists(self) -> dict[str, Parts]:
        return {"parts": self.parts}


class ForestProp(Composition):
    variants: Annotated[list[Parts], Meta(min_length=1, max_length=8)]
    shared: Parts | None = None
    """Parts added to every variant. Unless the prop loops, each gets them with a new seed."""
    loops: bool = False
    """Its variants are the frames of an animation."""
    flat: bool = False
    """The prop lies flat, and is walked over."""

    @property
    def frames(self) -> int:
        return len(self.variants)

    def part_lists(self) -> dict[str, Parts]:
        variants = {f"variants[{number}]": parts for number, parts in enumerate(self.variants)}
        return variants | {"shared": self.shared or []}


def check_composition(
    source: Path,
    record: Composition,
    paints: Mapping[str, PaintRecord],
    motifs: Mapping[str, PropMotif],
) -> None:
    """Refuses an unknown paint or motif, and whatever is too big to bake."""
    motifs = {**motifs, **record.motifs}
    known = {"paint": [*record.paints, *paints], "motif": list(motifs)}
    used: set[str] = set()
    for key, noun, name in _names_used(record):
        if name not in known[noun]:
            advice = suggest(name, known[noun])
            raise UserError(f"{source}: {key}: there is no {noun} called {name}. {advice}")
        used.update(motifs[name].inks.values() if noun == "motif" else [name])
    if len(used) > MAX_PAINTS:
        raise UserError(f"{source}: it uses {len(used)} paints. Use {MAX_PAINTS} or fewer.")
    for key, parts in record.part_lists().items():
        if sum(map(_count_parts, parts)) > MAX_PARTS:
            raise UserError(f"{source}: {key}: over {MAX_PARTS} parts in all. Lower a count.")
        for number, part in enumerate(parts):
            if _extent(part) > MAX_REACH_M:
                problem = f"it reaches over {MAX_REACH_M} m from the middle"
                raise UserError(f"{source}: {key}[{number}]: {problem}. Shrink it or move it in.")


def _names_used(record: Composition) -> Iterator[tuple[str, str, str]]:
    """The key, the kind of name (paint or motif) and the name, for each use in a record."""
    for name, motif in record.motifs.items():
        yield from ((f"motifs.{name}.inks", "paint", ink) for ink in motif.inks.values())
    for list_key, parts in record.part_lists().items():
        for key, part in walk_parts(parts, list_key):
            for field_name in (*PAINT_KEYS, "motif"):
                value = getattr(part, field_name, None) or ()
                noun = "motif" if field_name == "motif" else "paint"
                for name in (value,) if isinstance(value, str) else value:
                    yield f"{key}.{field_name}", noun, name


def _count_parts(part: PropPart) -> float:
    if not isinstance(part, Group):
        return 1
    rounds = part.count / len(part.of) if isinstance(part, Ring | Heap) else 1
    return rounds * sum(map(_count_parts, part.of))


def _extent(part: PropPart) -> float:
    """A high estimate of how far a part extends from its parent's origin."""
    lengths = [value for key, value in asdict(part).items() if key.endswith(LENGTH_KEYS)]
    inner = max(map(_extent, part.of)) if isinstance(part, Group) else 0.0
    return _max_length(part.at) + part.scale * (_max_length(lengths) + inner)


def _max_length(lengths: object) -> float:
    if isinstance(lengths, list | tuple):
        return max(map(_max_length, lengths), default=0.0)
    return abs(lengths) if isinstance(lengths, float | int) else 0.0
