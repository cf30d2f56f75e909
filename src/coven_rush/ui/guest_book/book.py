"""`GuestBook`: where the book lies open, and what each press and click does to it."""

from enum import Enum, auto
from typing import NamedTuple

from coven_rush.content.tour.profile import Profile
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import MIN_WIDE_HUD_PX
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button
from coven_rush.ui.guest_book.guests import GuestSpecies, guests, plus_one_of
from coven_rush.ui.guest_book.index_pages import index_spreads
from coven_rush.ui.guest_book.layout import BookLayout, book_layout
from coven_rush.ui.guest_book.pages import GuestLink, Spread
from coven_rush.ui.guest_book.prize_pages import prize_spreads
from coven_rush.ui.guest_book.score_pages import score_spreads
from coven_rush.ui.guest_book.species_pages import species_spreads

ARROWS = {Gesture.LEFT: (-1, 0), Gesture.RIGHT: (1, 0), Gesture.UP: (0, -1), Gesture.DOWN: (0, 1)}
WHEEL_TURNS = {Gesture.SCROLL_UP: -1, Gesture.SCROLL_DOWN: 1}
MENU_PRESSES = {*ARROWS, *WHEEL_TURNS, Gesture.CONFIRM, Gesture.BACK, Gesture.CLICK}
ASIDE_COST = 3
"""An arrow prefers a seal that is in line to one that is nearer."""


class GuestBookPage(Enum):
    """A part of the book that has a ribbon."""

    GUESTS = auto()
    PRIZES = auto()
    SCORES = auto()


Chapter = GuestBookPage | GuestSpecies
"""The index is `GUESTS`, and each guest's own pages follow it."""


class Bookmark(NamedTuple):
    chapter: int
    spread: int = 0


class GuestBook:
    def __init__(self, profile: Profile, page: GuestBookPage) -> None:
        self.profile, self.layout = profile, book_layout(MIN_WIDE_HUD_PX)
        """Until the first `refresh` brings the window's."""
        index, *others = GuestBookPage
        self.chapters: list[Chapter] = [index, *guests(), *others]
        self.open_at = Bookmark(self.chapters.index(page))
        self.focus = plus_one_of(profile) or guests()[0]
        """The index's."""
        self.is_closed = False
        self.chosen_plus_one: GuestSpecies | None = None
        """One that the last input has asked for."""
        self._spreads: dict[int, list[Spread]] = {}
        if page is GuestBookPage.GUESTS:
            self._open_index()

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self.open_at.chapter]

    @property
    def ribbon(self) -> GuestBookPage:
        return self.chapter if isinstance(self.chapter, GuestBookPage) else GuestBookPage.GUESTS

    @property
    def spread(self) -> Spread:
        return self.spread_at(self.open_at)

    @property
    def can_bring_guest(self) -> bool:
        """Whether it lies open at a guest whom she has met, and is not yet bringing."""
        guest = self.chapter
        is_met = isinstance(guest, GuestSpecies) and bool(guest.signed_levels(self.profile))
        return is_met and guest != plus_one_of(self.profile)

    def spread_at(self, bookmark: Bookmark) -> Spread:
        return self._spreads_of(bookmark.chapter)[bookmark.spread]

    def refresh(self, profile: Profile, layout: BookLayout) -> None:
        """The pages are written afresh if either has changed."""
        if (profile, layout) == (self.profile, self.layout):
            return
        self.profile, self.layout, self._spreads = profile, layout, {}
        chapter, spread = self.open_at
        if self.chapter is GuestBookPage.GUESTS:
            self._open_index()
        elif spread > 0:
            self.open_at = Bookmark(chapter, min(spread, len(self._spreads_of(chapter)) - 1))

    def write_ahead(self) -> None:
        """Writes one ribbon's chapter, if any is unwritten, so that turning to it is quick."""
        numbers = (self.chapters.index(page) for page in GuestBookPage)
        if unwritten := [number for number in numbers if number not in self._spreads]:
            self._spreads_of(unwritten[0])

    def handle_input(self, controls: Controls) -> None:
        self.chosen_plus_one = None
        asks_for_ribbon = controls.pressed & Button.CYCLE or Gesture.MAP in controls.gestures
        # A player may have bound either to a button that the menus use too.
        if asks_for_ribbon and MENU_PRESSES.isdisjoint(controls.gestures):
            ribbons = list(GuestBookPage)
            self._open_ribbon(ribbons[(ribbons.index(self.ribbon) + 1) % len(ribbons)])
            return
        for gesture in controls.gestures:
            self._handle_keys(gesture)
            if controls.pointer:
                self._handle_pointer(gesture, *controls.pointer)

    def links(self) -> list[GuestLink]:
        pages = zip(self.spread, self.layout.pages, strict=True)
        return [link for page, rect in pages for link in page.links(rect)]

    def chapter_after_turn(self, direction: int) -> Chapter | None:
        """None at either end of the book."""
        chapter, spread = self.open_at
        if not 0 <= spread + direction < len(self._spreads_of(chapter)):
            chapter += direction
        return self.chapters[chapter] if 0 <= chapter < len(self.chapters) else None

    def wanted_sheets(self) -> list[SheetKey]:
        """Those of the open pages, and of the guests who are one press away."""
        chapter = self.open_at.chapter
        in_index = self.chapter is GuestBookPage.GUESTS
        near = [self.chapters.index(self.focus)] if in_index else [chapter + 1, chapter - 1]
        spreads = [self.spread]
        for number in near:
            if number < len(self.chapters) and isinstance(self.chapters[number], GuestSpecies):
                spreads.append(self._spreads_of(number)[0])
        return [sheet for spread in spreads for page in spread for sheet in page.sheets()]

    def _handle_keys(self, gesture: Gesture) -> None:
        in_index = self.chapter is GuestBookPage.GUESTS
        if gesture in ARROWS:
            across, down = ARROWS[gesture]
            if not (in_index and self._move_focus(across, down)) and (across or not in_index):
                self._turn(across + down)
        elif gesture in WHEEL_TURNS:
            self._turn(WHEEL_TURNS[gesture])
        elif gesture is Gesture.CONFIRM:
            self._choose()
        elif gesture is Gesture.BACK and isinstance(self.chapter, GuestSpecies):
            self._open_index()
        elif gesture is Gesture.BACK:
            self.is_closed = True

    def _handle_pointer(self, gesture: Gesture, x: float, y: float) -> None:
        if gesture not in (Gesture.POINTER_MOVED, Gesture.CLICK):
            return
        link = next((link for link in self.links() if link.rect.contains(x, y)), None)
        self.focus = link.guest if link else self.focus
        if gesture is not Gesture.CLICK:
            return
        if link:
            self._choose()
        for page, ribbon in zip(GuestBookPage, self.layout.ribbons, strict=True):
            if ribbon.contains(x, y):
                self._open_ribbon(page)
        for direction, corner in zip((-1, 1), self.layout.corners, strict=True):
            if corner.contains(x, y):
                self._turn(direction)
        self.is_closed |= self.layout.close_ribbon.contains(x, y)

    def _choose(self) -> None:
        if self.chapter is GuestBookPage.GUESTS:
            self.open_at = Bookmark(self.chapters.index(self.focus))
        elif self.can_bring_guest:
            self.chosen_plus_one = self.focus

    def _move_focus(self, across: int, down: int) -> bool:
        """Returns whether any seal lay that way."""
        links = self.links()
        start = next(link.rect for link in links if link.guest == self.focus)
        costs = []
        for number, (rect, _) in enumerate(links):
            right, lower = rect.left - start.left, rect.top - start.top
            ahead, aside = right * across + lower * down, abs(right * down + lower * across)
            if ahead > 0:
                costs.append((ahead + ASIDE_COST * aside, number))
        if costs:
            self.focus = links[min(costs)[1]].guest
        return bool(costs)

    def _turn(self, direction: int) -> None:
        chapter = self.chapter_after_turn(direction)
        if chapter is None:
            return
        if chapter == self.chapter:
            self.open_at = self.open_at._replace(spread=self.open_at.spread + direction)
        else:
            number = self.open_at.chapter + direction
            self.open_at = Bookmark(
                number, 0 if direction > 0 else len(self._spreads_of(number)) - 1
            )
        if isinstance(chapter, GuestSpecies):
            self.focus = chapter
        elif chapter is GuestBookPage.GUESTS:
            shown = [link.guest for link in self.links()]
            self.focus = self.focus if self.focus in shown else shown[0 if direction > 0 else -1]

    def _open_ribbon(self, page: GuestBookPage) -> None:
        self.open_at = Bookmark(self.chapters.index(page))
        if page is GuestBookPage.GUESTS:
            self._open_index()

    def _open_index(self) -> None:
        """At the pages that hold the focus."""
        for spread in range(len(self._spreads_of(0))):
            self.open_at = Bookmark(0, spread)
            if any(link.guest == self.focus for link in self.links()):
                return

    def _spreads_of(self, number: int) -> list[Spread]:
        """A chapter is written only when it is wanted, since all at once would stall a frame."""
        if number not in self._spreads:
            chapter, size = self.chapters[number], self.layout.page_size
            self._spreads[number] = (
                species_spreads(chapter, self.profile, size)
                if isinstance(chapter, GuestSpecies)
                else RIBBON_SPREADS[chapter](self.profile, size)
            )
        return self._spreads[number]


RIBBON_SPREADS = {
    GuestBookPage.GUESTS: index_spreads,
    GuestBookPage.PRIZES: prize_spreads,
    GuestBookPage.SCORES: score_spreads,
}
