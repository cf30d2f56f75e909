"""A species' two pages: its four levels, and what she has learnt of it."""

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.gfx.sprite import SheetKey
from coven_rush.ui.guest_book import species_notes
from coven_rush.ui.guest_book.attack_sketch import AttackSketch
from coven_rush.ui.guest_book.guests import GuestSpecies
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.guest_book.pages import (
    MOST_SPACING_PX,
    GuestLink,
    PageBlock,
    PageMoment,
    Spread,
    paginate,
)
from coven_rush.ui.guest_book.photos import GuestPhoto
from coven_rush.ui.guest_book.writing import (
    PageTitle,
    Paragraph,
    SectionHeading,
    draw_diamond,
    subtitle,
)
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import listed
from coven_rush.ui.theme import (
    BOOK_RULE,
    BOOK_SHADE,
    FADED_INK,
    FOCUS,
    HIGHLIGHT,
    INK,
    RED_INK,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

PHOTO_GAP_PX = 5
UPPER_ROW_FRACTION = 0.44
NARROW_FRACTIONS = (0.46, 0.43)
"""How much of its row the smaller level of each takes."""
LEAST_SPARE_PX = 8
PIP_GAP_PX = 8
BUTTON_PX = (164, 15)
RULED_LINE_PX = 16


def species_spreads(guest: GuestSpecies, profile: Profile, size: PageSize) -> list[Spread]:
    words, is_met = guest_book_texts(), bool(guest.signed_levels(profile))
    title = PageTitle(guest.title if is_met else words.index["unmet"])
    lives = subtitle(words.species["lives"].format(places=listed(guest.places)), size)
    photos_size = size._replace(height=size.height - title.height - lives.height)
    notes = _notes(guest, profile, size) if is_met else _how_to_meet(guest, size)
    return paginate(size, [title, lives, LevelPhotos(guest, profile, photos_size)], notes)


def _notes(guest: GuestSpecies, profile: Profile, size: PageSize) -> list[PageBlock]:
    words, species = guest_book_texts().species, guest.species
    blocks: list[PageBlock] = [
        SectionHeading(words["fights"], size),
        Paragraph(species_notes.how_it_fights(species), size),
        *(Paragraph(note, size) for note in species_notes.trait_notes(species)),
        SectionHeading(words["answer"], size),
        Paragraph(species_notes.how_to_answer(species), size),
    ]
    if gift := species_notes.legends_gift(species):
        blocks += [SectionHeading(words["legend"], size), Paragraph(gift, size)]
        if size.is_roomy:
            blocks.append(Paragraph(words["to_earn"], size, FADED_INK))
    blocks.append(PlusOneButton(guest, is_brought=profile.selection.plus_one == guest.name))
    # On a small page, the least telling remarks give way.
    for remarks in reversed(range(species_notes.MAX_REMARKS)):
        if sum(block.height for block in blocks) > size.height:
            blocks[1] = Paragraph(species_notes.how_it_fights(species, remarks), size)
    # These go in if there is room: the sketch under the first heading, and the others above it.
    for place, extra in ((1, AttackSketch(guest)), (0, Gauges(guest)), (0, _habitat(guest, size))):
        if sum(block.height for block in blocks) + extra.height + LEAST_SPARE_PX <= size.height:
            blocks.insert(place, extra)
    return blocks


def _how_to_meet(guest: GuestSpecies, size: PageSize) -> list[PageBlock]:
    words = guest_book_texts().species
    blocks: list[PageBlock] = [
        SectionHeading(words["unmet"], size),
        Paragraph(words["to_meet"].format(places=guest.places[0]), size),
        _habitat(guest, size),
    ]
    blocks[-1].starts_section = True
    spare_px = size.height - sum(block.height for block in blocks) - MOST_SPACING_PX
    return [*blocks, BlankLines(spare_px)]


def _habitat(guest: GuestSpecies, size: PageSize) -> PageBlock:
    habitat = guest.habitat.replace("*", "")
    return subtitle(f"“{habitat}”" if habitat else "", size)


class LevelPhotos(PageBlock):
    """Two rows of two, each larger than the last."""

    def __init__(self, guest: GuestSpecies, profile: Profile, size: PageSize) -> None:
        self.height = size.height
        upper_px = round(size.height * UPPER_ROW_FRACTION)
        rows = (0, upper_px), (upper_px, size.height - upper_px)
        cells = []
        for (top, height), fraction in zip(rows, NARROW_FRACTIONS, strict=True):
            narrow = Rect(
                0, top + PHOTO_GAP_PX, round(size.width * fraction), height - PHOTO_GAP_PX
            )
            left = narrow.right + PHOTO_GAP_PX
            cells += [narrow, narrow._replace(left=left, width=size.width - left)]
        signed = guest.signed_levels(profile)
        self._photos = [
            (GuestPhoto(guest.name, level, (cell.width, cell.height), level in signed), cell)
            for level, cell in zip(LEVELS, cells, strict=True)
        ]

    def draw(self, painter: Painter, rect: Rect) -> None:
        for photo, cell in self._photos:
            photo.draw(painter, rect.left + cell.left, rect.top + cell.top)

    def animate(self, painter: Painter, rect: Rect, moment: PageMoment) -> None:
        for photo, cell in self._photos:
            photo.animate(painter, rect.left + cell.left, rect.top + cell.top, moment)

    def sheets(self) -> list[SheetKey]:
        return [photo.sheet for photo, _ in self._photos]


class Gauges(PageBlock):
    height = 23
    starts_section = True

    def __init__(self, guest: GuestSpecies) -> None:
        self._gauges = species_notes.gauge_pips(guest.species)

    def draw(self, painter: Painter, rect: Rect) -> None:
        for column, (label, full, pips) in enumerate(self._gauges):
            x = rect.left + rect.width * (2 * column + 1) // (2 * len(self._gauges))
            painter.ink(label, x, rect.top + 2, INK, Align.CENTRE)
            for pip in range(pips):
                radius, colour = (3, RED_INK) if pip < full else (1, FADED_INK)
                pip_x = x + (2 * pip - pips + 1) * PIP_GAP_PX // 2
                draw_diamond(painter, pip_x, rect.top + 16, radius, colour)


class PlusOneButton(PageBlock):
    """Once pressed, it is a stamp."""

    height = BUTTON_PX[1] + 2
    sits_at_foot = starts_section = True

    def __init__(self, guest: GuestSpecies, *, is_brought: bool) -> None:
        self._guest, self._is_brought = guest, is_brought

    def links(self, rect: Rect) -> list[GuestLink]:
        return [] if self._is_brought else [GuestLink(self._button(rect), self._guest)]

    def draw(self, painter: Painter, rect: Rect) -> None:
        button, words = self._button(rect), guest_book_texts().species
        x, top = button.centre_x, button.top + 4
        if self._is_brought:
            painter.rects(button.left, (button.top, button.bottom - 1), (button.width, 1), RED_INK)
            painter.ink(words["brought"], x, top, RED_INK, Align.CENTRE)
            aside_px = text_width(words["brought"]) // 2 + PIP_GAP_PX
            for heart_x in (x - aside_px - 1, x + aside_px):
                painter.icon("ink-heart", 0, heart_x, top + 4, RED_INK)
            return
        draw_rounded_rect(painter, button._replace(top=button.top + 2), BOOK_SHADE, 0.5)
        draw_rounded_rect(painter, button, HIGHLIGHT)
        face = Rect(button.left + 1, button.top + 1, button.width - 2, button.height - 2)
        draw_rounded_rect(painter, face, FOCUS)
        painter.sigil(self._guest.name, button.left + 12, top + 3)
        painter.text(words["bring"], x + 4, top, TEXT)

    def _button(self, rect: Rect) -> Rect:
        return Rect(rect.centre_x - BUTTON_PX[0] // 2, rect.bottom - BUTTON_PX[1], *BUTTON_PX)


class BlankLines(PageBlock):
    """Ruled, and waiting to be written on."""

    def __init__(self, height: int) -> None:
        self.height = max(0, height)

    def draw(self, painter: Painter, rect: Rect) -> None:
        for top in range(rect.top + RULED_LINE_PX, rect.bottom, RULED_LINE_PX):
            painter.rect(rect.left, top, (rect.width, 1), BOOK_RULE, 0.6)
