"""Forest props and set pieces: one file each, composed of parts."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field

from coven_rush.content.errors import Mistake
from coven_rush.content.prop_parts import Group, Heap, Part, Parts, Ring, every_part
from coven_rush.content.prop_pieces import Bulk, Motif, Paint, Point, Size
from coven_rush.content.reading import suggest
from coven_rush.content.schema import Colour, Name, Record, Share

PAINT_KEYS = ("paint", "tint", "tints", "bank", "blossom", "leaves", "trim", "roof")
MOST_PARTS = 1500


class Light(Record):
    colour: Colour
    reach_m: Size
    at: Point


class Composition(Record, kw_only=True):
    size_m: Bulk
    """The room that it takes."""
    light: Light | None = None
    moss: Share = 0.4
    """How much of its stone, bark and timber is overgrown."""
    paints: dict[Name, Paint] = field(default_factory=dict)
    """Its own, which come before the shared paints of the same name."""
    motifs: dict[Name, Motif] = field(default_factory=dict)

    def part_lists(self) -> dict[str, Parts]:
        """By their keys in its file."""
        raise NotImplementedError


class SetPiece(Composition):
    """An area's landmark. Its moss, turf, grass and mud take the colours of the area's floor."""

    parts: Parts

    @property
    def frames(self) -> int:
        return 1

    def part_lists(self) -> dict[str, Parts]:
        return {"parts": self.parts}


class ForestProp(Composition):
    variants: Annotated[list[Parts], Meta(min_length=1, max_length=8)]
    shared: Parts | None = None
    """In every variant, rolled afresh for each unless it loops."""
    loops: bool = False
    """Its variants are the frames of an animation."""
    flat: bool = False
    """It is walked over."""

    @property
    def frames(self) -> int:
        return len(self.variants)

    def part_lists(self) -> dict[str, Parts]:
        variants = {f"variants[{number}]": parts for number, parts in enumerate(self.variants)}
        return variants | {"shared": self.shared or []}


def check_composition(
    source: Path, record: Composition, paints: Collection[str], motifs: Collection[str]
) -> None:
    """Refuses an unknown paint or motif, or more parts than would bake in good time."""
    known = {"paint": [*record.paints, *paints], "motif": [*record.motifs, *motifs]}
    for key, noun, name in _names_used(record):
        if name not in known[noun]:
            mend = suggest(name, known[noun])
            raise Mistake(f"{source}: {key}: there is no {noun} called {name}. {mend}")
    for key, parts in record.part_lists().items():
        if sum(map(_copies, parts)) > MOST_PARTS:
            raise Mistake(f"{source}: {key}: over {MOST_PARTS} parts in all. Lower a count.")


def _names_used(record: Composition) -> Iterator[tuple[str, str, str]]:
    for name, motif in record.motifs.items():
        yield from ((f"motifs.{name}.inks", "paint", ink) for ink in motif.inks.values())
    for list_key, parts in record.part_lists().items():
        for key, part in every_part(parts, list_key):
            for field_name in (*PAINT_KEYS, "motif"):
                value = getattr(part, field_name, None) or ()
                noun = "motif" if field_name == "motif" else "paint"
                for name in (value,) if isinstance(value, str) else value:
                    yield f"{key}.{field_name}", noun, name


def _copies(part: Part) -> float:
    if not isinstance(part, Group):
        return 1
    rounds = part.count / len(part.of) if isinstance(part, Ring | Heap) else 1
    return rounds * sum(map(_copies, part.of))
