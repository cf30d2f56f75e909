"""Forest props and set pieces: one file each, composed of parts."""

from collections.abc import Iterator, Mapping
from math import ceil
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from coven_rush.content.art.prop_basics import (
    BoxSize,
    PaintRecord,
    PropLength,
    PropMotif,
    PropPoint,
)
from coven_rush.content.art.prop_parts import Group, Heap, OneOf, Parts, PropPart, Ring, walk_parts
from coven_rush.content.art.prop_variants import Variant, is_range, values_of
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
HEIGHT_SPREAD = 0.25
HEIGHT_PER_FRAME_ALOFT_M = 2.6
SET_PIECE_FAMILY, FOREST_PROP_FAMILY = 8, 4
"""How many sheets one can have. A night loads one or two, and the art cache keeps them all."""


class PropLight(DataRecord):
    colour: Colour
    reach_m: PropLength
    at: PropPoint


class Colourway(DataRecord):
    """Other colours, which some variants have in place of those that are written."""

    swaps: dict[ContentName, ContentName]
    """For a paint, the one that replaces it throughout."""
    light: Colour | None = None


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
    mirrors: bool = False
    """Half of its variants swap east and west."""
    colourways: Annotated[list[Colourway], Meta(max_length=7)] = field(default_factory=list)

    def is_mirrored(self, variant: Variant) -> bool:
        return self.mirrors and variant.pick("mirrors", 2) == 1

    def colourway(self, variant: Variant) -> Colourway:
        choices = [Colourway({}), *self.colourways]
        return choices[variant.pick("colourways", len(choices))]

    def light_of(self, variant: Variant) -> PropLight | None:
        if self.light is None:
            return None
        colour = self.colourway(variant).light or self.light.colour
        return replace(self.light, colour=colour, at=self._placed(self.light.at, variant))

    def fire_of(self, variant: Variant) -> PropPoint | None:
        return self.fire_at and self._placed(self.fire_at, variant)

    def _placed(self, point: PropPoint, variant: Variant) -> PropPoint:
        east, north, up = point
        return (-east if self.is_mirrored(variant) else east, north, up)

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

    @property
    def family_size(self) -> int:
        """One that leaves nothing to chance is the same on every island."""
        parts = (part for _, part in walk_parts(self.parts, "parts"))
        varying = (part.chance < 1 or part.vary or isinstance(part, OneOf) for part in parts)
        return SET_PIECE_FAMILY if self.mirrors or self.colourways or any(varying) else 1

    def part_lists(self) -> dict[str, Parts]:
        return {"parts": self.parts}


class ForestProp(Composition, kw_only=True):
    variants: Annotated[list[Parts], Meta(min_length=1, max_length=8)]
    shared: Parts | None = None
    """Parts added to every variant. Unless the prop loops, each gets them with a new seed."""
    loops: bool = False
    """Its variants are the frames of an animation."""
    flat: bool = False
    """The prop lies flat, and is walked over."""
    mirrors: bool = True

    @property
    def frames(self) -> int:
        return len(self.variants)

    def size_of(self, variant: Variant) -> BoxSize:
        """The space that its tallest frame may take up."""
        width, depth, height = self.size_m
        return width, depth, height * (1 + HEIGHT_SPREAD if variant.number else 1)

    def height_factor(self, variant: Variant, frame: int) -> float:
        """Only its height varies unasked, so that lengths of wall still meet end to end."""
        roll = variant.roll(f"height/{frame}") if variant.number else 0.5
        return 1 + HEIGHT_SPREAD * (2 * roll - 1)

    @property
    def frames_aloft(self) -> int:
        """From the treetops a low prop is a few pixels, and more frames would be wasted."""
        most = ceil(self.size_m[2] / HEIGHT_PER_FRAME_ALOFT_M)
        return self.frames if self.loops else min(self.frames, most)

    @property
    def family_size(self) -> int:
        """Each sheet of the family has every one of `variants`, built anew."""
        return FOREST_PROP_FAMILY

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
    _check_varied_keys(source, record)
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


def _check_varied_keys(source: Path, record: Composition) -> None:
    for list_key, parts in record.part_lists().items():
        for key, part in walk_parts(parts, list_key):
            for name in part.vary:
                try:
                    values_of(part, name)
                except ValueError as error:
                    raise UserError(f"{source}: {key}.vary.{name}: {error}") from error


def _names_used(record: Composition) -> Iterator[tuple[str, str, str]]:
    """The key, the kind of name (paint or motif) and the name, for each use in a record."""
    for name, motif in record.motifs.items():
        yield from ((f"motifs.{name}.inks", "paint", ink) for ink in motif.inks.values())
    for number, colourway in enumerate(record.colourways):
        for swap in colourway.swaps.items():
            yield from ((f"colourways[{number}].swaps", "paint", name) for name in swap)
    for list_key, parts in record.part_lists().items():
        for key, part in walk_parts(parts, list_key):
            for field_name in (*PAINT_KEYS, "motif"):
                value = getattr(part, field_name, None) or ()
                noun = "motif" if field_name == "motif" else "paint"
                for name in (value,) if isinstance(value, str) else value:
                    yield f"{key}.{field_name}", noun, name
                for name in values_of(part, field_name) if field_name in part.vary else ():
                    yield f"{key}.vary.{field_name}", noun, name


def _at_its_largest(part: PropPart) -> PropPart:
    """The part with each figure that varies as far from zero as it can be."""
    ranges = {name: values for name in part.vary if is_range(values := values_of(part, name))}
    ends = {name: max(getattr(part, name), *ranges[name], key=_max_length) for name in ranges}
    return replace(part, **ends) if ends else part


def _count_parts(part: PropPart) -> float:
    part = _at_its_largest(part)
    if not isinstance(part, Group):
        return 1
    if isinstance(part, OneOf):
        return max(map(_count_parts, part.of))
    rounds = part.count / len(part.of) if isinstance(part, Ring | Heap) else 1
    return rounds * sum(map(_count_parts, part.of))


def _extent(part: PropPart) -> float:
    """A high estimate of how far a part extends from its parent's origin."""
    part = _at_its_largest(part)
    lengths = [value for key, value in asdict(part).items() if key.endswith(LENGTH_KEYS)]
    inner = max(map(_extent, part.of)) if isinstance(part, Group) else 0.0
    return _max_length(part.at) + part.scale * max(part.stretch) * (_max_length(lengths) + inner)


def _max_length(lengths: object) -> float:
    if isinstance(lengths, list | tuple):
        return max(map(_max_length, lengths), default=0.0)
    return abs(lengths) if isinstance(lengths, float | int) else 0.0
