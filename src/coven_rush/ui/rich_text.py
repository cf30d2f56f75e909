"""Words with keys and icons among them, as `content/ui/hud.py` writes them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from coven_rush.content.art.sigils import SIGIL_PX, sigils
from coven_rush.content.art.text_sprites import pictures_in
from coven_rush.content.ui.font import font
from coven_rush.content.ui.icons import icons
from coven_rush.gfx.colour import Rgb
from coven_rush.ui.painter import QUADS_KEPT, Align, Pen, text_width
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, KEY_EDGE, KEY_FACE, TEXT
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import lozenge

LINE_PX = 15
"""From line to line, with room for a key."""
KEY_PADDING_PX = 4
MIDLINE_PX = 3
ICON_GAP_PX = 2
SLACK_PX = 24
"""Over an even share of a phrase's width, within which a line may run on to the next space."""
MARKUP = re.compile(r"(\[[a-z]+\]|<[a-z0-9-]+>|\*)")
MOUSE_ICONS = {"left button": "mouse-left", "right button": "mouse-right"}


class Kind(IntEnum):
    WORDS = auto()
    HIGHLIGHTED = auto()
    KEY = auto()
    ICON = auto()
    SIGIL = auto()


class Piece(NamedTuple):
    kind: Kind
    name: str
    width: int


Line = tuple[Piece, ...]


class Phrase(NamedTuple):
    lines: tuple[Line, ...]
    width: int

    @property
    def height(self) -> int:
        return LINE_PX * len(self.lines)


def spoken(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def phrase(words: str, widest_px: int, names: Mapping[str, str] | None = None) -> Phrase:
    """Broken into even lines. `names` is what the player's device calls each control."""
    return _set(words, widest_px, tuple(names.items()) if names else ())


def keys_phrase(labels: Iterable[str]) -> Phrase:
    """A row of keys, by what is printed on each."""
    line = tuple(piece for label in labels for piece in _keys(label))
    return Phrase((line,), _width_of(line))


@lru_cache(maxsize=1)
def wrapped(words: str, widest_px: int) -> tuple[str, ...]:
    """For words from outside, such as a path, in which nothing is a key, an icon or gold."""
    plain = words.replace("*", "·")
    letters = tuple(Piece(Kind.WORDS, letter, text_width(letter)) for letter in plain)
    return tuple("".join(piece.name for piece in line) for line in _broken(letters, widest_px))


@lru_cache(QUADS_KEPT)
def text_lines(text: str, widest_px: int) -> tuple[str, ...]:
    """Broken into even lines for `Pen.text`, each of which keeps its own asterisks."""
    if text_width(text) <= widest_px:
        return (text,)
    return tuple(
        "".join(
            f"*{piece.name}*" if piece.kind is Kind.HIGHLIGHTED else piece.name for piece in line
        )
        for line in phrase(text, widest_px).lines
    )


def draw_phrase(pen: Pen, said: Phrase, colour: Rgb, align: Align) -> None:
    """With the top of its first line's capitals at the origin, for `Pen.stamp`."""
    for row, line in enumerate(said.lines):
        left = -round(_width_of(line) * align)
        for piece in line:
            _draw_piece(pen, piece, left, row * LINE_PX, colour)
            left += piece.width


@lru_cache(QUADS_KEPT)
def _set(words: str, widest_px: int, names: tuple[tuple[str, str], ...]) -> Phrase:
    lines: list[Line] = []
    for paragraph in words.split("\n"):
        pieces = tuple(_pieces_of(paragraph, dict(names)))
        full = _broken(pieces, widest_px)
        even = _broken(pieces, min(widest_px, _width_of(pieces) // len(full) + SLACK_PX))
        lines += even if len(even) == len(full) else full
    return Phrase(tuple(lines), max(map(_width_of, lines)))


def _pieces_of(words: str, names: dict[str, str]) -> Iterator[Piece]:
    gold = False
    for part in MARKUP.split(words):
        inner = part[1:-1]
        if part == "*":
            gold = not gold
        elif part == f"[{inner}]" and inner in names:
            yield from _keys(names[inner])
        elif part == f"<{inner}>" and inner in icons():
            yield _icon(inner)
        elif part == f"<{inner}>" and inner in sigils():
            yield Piece(Kind.SIGIL, inner, SIGIL_PX + ICON_GAP_PX)
        else:
            for word in filter(None, re.split("( )", part)):
                yield Piece(Kind.HIGHLIGHTED if gold else Kind.WORDS, word, text_width(word))


def _keys(name: str) -> Iterator[Piece]:
    """Four letters to steer by are four keys, and a mouse's button has its picture."""
    if name in MOUSE_ICONS:
        mouse = _icon(MOUSE_ICONS[name])
        yield mouse._replace(width=mouse.width + ICON_GAP_PX)
    letters = name.split()
    for label in letters if all(len(letter) == 1 for letter in letters) else [name]:
        yield Piece(Kind.KEY, label, text_width(label) + 2 * KEY_PADDING_PX + 1)


def _icon(name: str) -> Piece:
    top_row = pictures_in(icons()[name].frames)[0][0]
    return Piece(Kind.ICON, name, len(top_row) + ICON_GAP_PX)


def _broken(pieces: Line, widest_px: int) -> list[Line]:
    """At spaces, or else before the piece that would not fit."""
    lines: list[Line] = [()]
    for piece in pieces:
        line = (*lines.pop(), piece)
        spaces = [index for index, each in enumerate(line) if each.name == " "]
        if piece.name == " " or len(line) == 1 or _width_of(line) <= widest_px:
            lines.append(line)
        elif spaces:
            lines += [line[: spaces[-1]], line[spaces[-1] + 1 :]]
        else:
            lines += [line[:-1], (piece,)]
    return lines


def _width_of(line: Line) -> int:
    return sum(piece.width for piece in line)


def _draw_piece(pen: Pen, piece: Piece, left: int, top: int, colour: Rgb) -> None:
    middle = left + (piece.width - 1) // 2
    match piece.kind:
        case Kind.WORDS:
            pen.text(piece.name, left, top, colour, Align.LEFT)
        case Kind.HIGHLIGHTED:
            pen.text(piece.name, left, top, HIGHLIGHT, Align.LEFT)
        case Kind.ICON:
            pen.icon(piece.name, 0, middle, top + MIDLINE_PX)
        case Kind.SIGIL:
            pen.sigil(piece.name, middle, top + MIDLINE_PX)
        case Kind.KEY:
            cap = Box(left, top - 3, piece.width - 2, font().line_height + 1)
            lozenge(pen, cap._replace(top=cap.top + 1), BACKDROP)
            lozenge(pen, cap, KEY_EDGE)
            lozenge(pen, Box(cap.left + 1, cap.top + 1, cap.width - 2, cap.height - 2), KEY_FACE)
            pen.text(piece.name, left + KEY_PADDING_PX, top, TEXT, Align.LEFT)
