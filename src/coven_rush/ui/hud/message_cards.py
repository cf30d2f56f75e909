"""The plates that lessons, advice and warnings are written on."""

from collections.abc import Mapping
from enum import IntEnum, auto

from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.rich_text import Phrase, draw_phrase, phrase
from coven_rush.ui.theme import ALARM, HIGHLIGHT, MUTED, TEXT, WARNING_PLATE
from coven_rush.ui.widgets.row import Box
from coven_rush.ui.widgets.shapes import lozenge, plate
from coven_rush.view.easing import ramp, spring

WIDEST_TEXT_PX = 350
PADDING_PX = 8
EDGE_PX = 4
"""Kept clear on either side of a card."""
TEXT_DOWN_PX = 7
MARGINS_PX = 6
"""Above and below the lines, together."""
QUIET_OPACITY = 0.55
ARRIVAL_S = 0.3
RISE_PX = 5
CHEER_S = 0.6
CHEER_RISE_PX = 14
CHEER_SPARKS = 7


class Tone(IntEnum):
    LESSON = auto()
    QUIET = auto()
    OFFER = auto()
    """As slight as a quiet one, but bright."""
    WARNING = auto()


class Card:
    """The one at the foot of the picture. It slips in, fades out, and cheers what she learns."""

    def __init__(self) -> None:
        self._name = ""
        self._text = ""
        self._key_names: Mapping[str, str] = {}
        self._tone = Tone.QUIET
        self._changed_s = 0.0
        self._cheered_s = -CHEER_S

    def show(
        self, name: str, text: str, key_names: Mapping[str, str], tone: Tone, seconds: float
    ) -> None:
        """Other words by the same name take the place of the old without fuss."""
        if name != self._name:
            self._changed_s = seconds
        self._name, self._text, self._key_names, self._tone = name, text, key_names, tone

    def hide(self, seconds: float) -> None:
        if self._name:
            self._name, self._changed_s = "", seconds

    def cheer(self, seconds: float) -> None:
        self._cheered_s = seconds

    def draw(self, pen: Pen, seconds: float, width: int, bottom: int) -> Box | None:
        """In the middle of a picture that wide. Returns the room that it took."""
        arrived = (seconds - self._changed_s) / ARRIVAL_S
        if not self._text or (arrived >= 1 and not self._name):
            return None
        opacity = ramp(arrived, 0.0, 1.0) if self._name else ramp(arrived, 1.0, 0.0)
        sunk = round(RISE_PX * (1 - spring(arrived))) if self._name else 0
        said = phrase(self._text, widest_text_px(width), self._key_names)
        top = bottom - height_of(said) + sunk
        room = put_card(pen, said, self._tone, width // 2, top, opacity)
        if (cheered := (seconds - self._cheered_s) / CHEER_S) < 1:
            for spark in range(CHEER_SPARKS):
                x = room.left + room.width * (spark + 0.5) / CHEER_SPARKS
                y = room.top - CHEER_RISE_PX * cheered * (1 + spark % 2) / 2
                pen.icon("spark", int(4 * cheered), x, y, HIGHLIGHT)
        return room


def widest_text_px(width: int) -> int:
    """Of a line on a card that must fit in that width."""
    return min(WIDEST_TEXT_PX, width - 2 * (PADDING_PX + EDGE_PX))


def height_of(said: Phrase) -> int:
    return said.height + MARGINS_PX


def put_card(pen: Pen, said: Phrase, tone: Tone, middle: int, top: int, opacity: float = 1) -> Box:
    """Returns the room that it took."""
    width = said.width + 2 * PADDING_PX
    pen.stamp(_draw_card, said, tone, width, at=(middle, top), opacity=opacity)
    return Box(middle - width // 2, top, width, height_of(said))


def _draw_card(pen: Pen, said: Phrase, tone: Tone, width: int) -> None:
    room = Box(-(width // 2), 0, width, height_of(said))
    match tone:
        case Tone.LESSON:
            plate(pen, room)
        case Tone.QUIET | Tone.OFFER:
            pen.panel(room.left + 2, 2, room.width - 4, room.height - 4, QUIET_OPACITY)
        case Tone.WARNING:
            lozenge(pen, room, ALARM)
            lozenge(pen, Box(room.left + 1, 1, room.width - 2, room.height - 2), WARNING_PLATE)
    colour = MUTED if tone is Tone.QUIET else TEXT
    pen.stamp(draw_phrase, said, colour, Align.CENTRE, at=(0, TEXT_DOWN_PX))
