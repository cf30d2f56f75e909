"""Photographs a night, or her bedroom, with the real renderer and no window."""

from coven_rush.assets.asset_loader import Bakery
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import Bytes
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.sprite_styles import Style
from coven_rush.render.context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.screens.bedroom import Bedroom
from coven_rush.session.night import Night


class Studio:
    def __init__(
        self, book: SpriteBook, *, low_quality: bool = False, style: Style = "bold"
    ) -> None:
        self._book = book
        self._renderer = Renderer(windowless_context(), book, low_quality=low_quality)
        self._renderer.restyle(style)
        self._bakery = Bakery(book)

    def photograph(self, subject: Night | Bedroom, screen: Screen) -> Bytes:
        """Waits for whatever art the frame needs, and no more."""
        frame = subject.frame(screen)
        # Art that arrives brings anchors, and so may call for more.
        while unbaked := self._book.unbaked_sheets(frame.sprite_numbers()):
            self._bakery.finish(unbaked)
            frame = subject.frame(screen)
        return self._renderer.photograph(frame)

    def close(self) -> None:
        self._bakery.close()
