"""Lays out and draws text with keys and icons in it.

`content/ui/hud_text_and_colours.py` describes the markup.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from coven_rush.content.art.ascii_sprites import parse_strip
from coven_rush.content.art.sigils import SIGIL_PX, sigils
from coven_rush.content.ui.font import font
from coven_rush.content.ui.icons import icons
from coven_rush.gfx.colour import Rgb
from coven_rush.ui.painter import CACHE_SIZE, Align, Painter, text_width
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, KEY_EDGE, KEY_FACE, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

LINE_PX = 15
"""The distance from line to line, which leaves space for a key cap."""
KEY_PADDING_PX = 4
MIDLINE_PX = 3
ICON_GAP_PX = 2
SLACK_PX = 24
"""How far a line may exceed the text's average line width, to reach the next space."""
MARKUP = re.compile(r"(\[[a-z]+\]|<[a-z0-9-]+>|\*)")
MOUSE_ICONS = {"left button": "mouse-left", "right button": "mouse-right"}


class TokenKind(IntEnum):
    TEXT = auto()
    HIGHLIGHTED = auto()
    KEY = auto()
    ICON = auto()
    SIGIL = auto()


class TextToken(NamedTuple):
    """A word, space, key cap, icon or sigil. `name` is its text, or the name of its sprite."""

    kind: TokenKind
    name: str
    width: int


TokenLine = tuple[TextToken, ...]


class RichText(NamedTuple):
    lines: tuple[TokenLine, ...]
    width: int

    @property
    def height(self) -> int:
        return LINE_PX * len(self.lines)


def display_name(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def layout_text(text: str, max_width: int, names: Mapping[str, str] | None = None) -> RichText:
    """Breaks text into lines of even width. `names` gives the label of each `[control]`."""
    return _layout_cached(text, max_width, tuple(names.items()) if names else ())


def layout_keys(labels: Iterable[str]) -> RichText:
    """Lays out a row of key caps with these labels."""
    line = tuple(token for label in labels for token in _key_tokens(label))
    return RichText((line,), _width_of(line))


def listed(names: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


@lru_cache(maxsize=1)
def wrap_plain(text: str, max_width: int) -> tuple[str, ...]:
    """Wraps text from outside the game, such as a path, without reading any of it as markup."""
    plain = text.replace("*", "·")
    characters = tuple(
        TextToken(TokenKind.TEXT, character, text_width(character)) for character in plain
    )
    return tuple(
        "".join(token.name for token in line) for line in _break_lines(characters, max_width)
    )


@lru_cache(CACHE_SIZE)
def wrap_lines(text: str, max_width: int) -> tuple[str, ...]:
    """Breaks text into even lines for `Painter.text`, keeping each line's asterisks paired."""
    if text_width(text) <= max_width:
        return (text,)
    return tuple(
        "".join(
            f"*{token.name}*" if token.kind is TokenKind.HIGHLIGHTED else token.name
            for token in line
        )
        for line in layout_text(text, max_width).lines
    )


def draw_rich_text(painter: Painter, rich_text: RichText, colour: Rgb, align: Align) -> None:
    """Draws with the top of the first line's capitals at the origin, for `Painter.draw_cached`."""
    for row, line in enumerate(rich_text.lines):
        left = -round(_width_of(line) * align)
        for token in line:
            _draw_token(painter, token, left, row * LINE_PX, colour)
            left += token.width


@lru_cache(CACHE_SIZE)
def _layout_cached(text: str, max_width: int, names: tuple[tuple[str, str], ...]) -> RichText:
    lines: list[TokenLine] = []
    for paragraph in text.split("\n"):
        tokens = tuple(_tokenise(paragraph, dict(names)))
        full = _break_lines(tokens, max_width)
        even = _break_lines(tokens, min(max_width, _width_of(tokens) // len(full) + SLACK_PX))
        lines += even if len(even) == len(full) else full
    return RichText(tuple(lines), max(map(_width_of, lines)))


def _tokenise(text: str, names: dict[str, str]) -> Iterator[TextToken]:
    highlighted = False
    for part in MARKUP.split(text):
        inner = part[1:-1]
        if part == "*":
            highlighted = not highlighted
        elif part == f"[{inner}]" and inner in names:
            yield from _key_tokens(names[inner])
        elif part == f"<{inner}>" and inner in icons():
            yield _icon_token(inner)
        elif part == f"<{inner}>" and inner in sigils():
            yield TextToken(TokenKind.SIGIL, inner, SIGIL_PX + ICON_GAP_PX)
        else:
            for word in filter(None, re.split("( )", part)):
                yield TextToken(
                    TokenKind.HIGHLIGHTED if highlighted else TokenKind.TEXT, word, text_width(word)
                )


def _key_tokens(name: str) -> Iterator[TextToken]:
    """A name such as "W A S D" becomes a key cap for each, and a mouse button gains an icon."""
    if name in MOUSE_ICONS:
        mouse = _icon_token(MOUSE_ICONS[name])
        yield mouse._replace(width=mouse.width + ICON_GAP_PX)
    words = name.split()
    for label in words if all(len(word) == 1 for word in words) else [name]:
        yield TextToken(TokenKind.KEY, label, text_width(label) + 2 * KEY_PADDING_PX + 1)


@lru_cache(CACHE_SIZE)
def _icon_token(name: str) -> TextToken:
    top_row = parse_strip(icons()[name].frames)[0][0]
    return TextToken(TokenKind.ICON, name, len(top_row) + ICON_GAP_PX)


def _break_lines(tokens: TokenLine, max_width: int) -> list[TokenLine]:
    """Breaks at spaces, or else before the token that would not fit."""
    if _width_of(tokens) <= max_width:
        return [tokens]
    lines: list[TokenLine] = [()]
    for token in tokens:
        line = (*lines.pop(), token)
        spaces = [index for index, each in enumerate(line) if each.name == " "]
        if token.name == " " or len(line) == 1 or _width_of(line) <= max_width:
            lines.append(line)
        elif spaces:
            lines += [line[: spaces[-1]], line[spaces[-1] + 1 :]]
        else:
            lines += [line[:-1], (token,)]
    return lines


def _width_of(line: TokenLine) -> int:
    return sum(token.width for token in line)


def _draw_token(painter: Painter, token: TextToken, left: int, top: int, colour: Rgb) -> None:
    middle = left + (token.width - 1) // 2
    match token.kind:
        case TokenKind.TEXT:
            painter.text(token.name, left, top, colour, Align.LEFT)
        case TokenKind.HIGHLIGHTED:
            painter.text(token.name, left, top, HIGHLIGHT, Align.LEFT)
        case TokenKind.ICON:
            painter.icon(token.name, 0, middle, top + MIDLINE_PX)
        case TokenKind.SIGIL:
            painter.sigil(token.name, middle, top + MIDLINE_PX)
        case TokenKind.KEY:
            cap = Rect(left, top - 3, token.width - 2, font().line_height + 1)
            draw_rounded_rect(painter, cap._replace(top=cap.top + 1), BACKDROP)
            draw_rounded_rect(painter, cap, KEY_EDGE)
            draw_rounded_rect(
                painter, Rect(cap.left + 1, cap.top + 1, cap.width - 2, cap.height - 2), KEY_FACE
            )
            painter.text(token.name, left + KEY_PADDING_PX, top, TEXT, Align.LEFT)
