"""The guest book, which lies open in her bedroom."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from coven_rush.content.tour.profile import Profile
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.ui.guest_book.book import GuestBook, GuestBookPage
from coven_rush.ui.guest_book.book_view import GuestBookView, OpeningStep, PageTurn
from coven_rush.ui.guest_book.layout import book_layout
from coven_rush.view.bedroom.room_view import bedroom_atmosphere

__all__ = ["GuestBookPage", "GuestBookScreen"]

PAGE_SHEETS = (sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.INK_FONT, sheet_keys.SIGILS)


class GuestBookScreen(Screen):
    def __init__(
        self, services: Services, page: GuestBookPage = GuestBookPage.GUESTS, sound_seed: int = 0
    ) -> None:
        """`sound_seed` sets the musical key of its sounds, which should be the bedroom's."""
        self._sound_seed = sound_seed
        self.book = GuestBook(services.profiles.profile, page)
        self._services, self._view = services, GuestBookView(services.sprites)
        self._controls, self._seconds = Controls(), 0.0
        self._opening = iter(OpeningStep)

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        book, services = self.book, self._services
        self._controls = controls
        self._seconds += min(elapsed_s, MAX_FRAME_S)
        self._refresh(viewport)
        if step := next(self._opening, None):
            self._view.step = step
        elif not controls.gestures and not self._view.is_turning(self._seconds):
            book.write_ahead()
        was_at, focus = book.open_at, book.focus
        book.handle_input(controls)
        cues = []
        if book.open_at != was_at:
            is_forward = book.open_at > was_at
            self._view.turn = PageTurn(book.spread_at(was_at), is_forward, self._seconds)
            cues.append("page-turn")
        if book.chosen_plus_one:
            services.profiles.update(partial(_with_plus_one, book.chosen_plus_one.name))
            cues.append("invited")
        ticked = book.is_closed or (book.focus != focus and not cues)
        services.sound.update_at_home(self._sound_seed, cues, ticked)
        return Leave.BACK if book.is_closed else None

    def draw(self, viewport: Viewport) -> DrawList:
        self._refresh(viewport)
        preferences = self._services.preferences
        flickers = not preferences.settings.display.reduced_flashing
        hud = self._view.draw(self.book, self._controls, self._seconds, flickers=flickers)
        viewport = preferences.hud_viewport(viewport)
        projection = Projection(0, 0, GROUND_SCALE, viewport.canvas_size, pixel=viewport.pixel)
        return DrawList(viewport, projection, bedroom_atmosphere(1.0), self._seconds, [], hud)

    def wanted_sheets(self) -> Sequence[SheetKey]:
        if self._view.step < OpeningStep.CORNERS:
            return PAGE_SHEETS
        return [*PAGE_SHEETS, *self.book.wanted_sheets()]

    def _refresh(self, viewport: Viewport) -> None:
        layout = book_layout(self._services.preferences.hud_viewport(viewport).canvas_size)
        if layout != self.book.layout:
            self._view.turn = None
        self.book.refresh(self._services.profiles.profile, layout)


def _with_plus_one(species: str, profile: Profile) -> Profile:
    return structs.replace(profile, selection=structs.replace(profile.selection, plus_one=species))
