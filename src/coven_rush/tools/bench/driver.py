"""The base of what takes the controls of the real game in a benchmark."""

import json
from collections.abc import Sequence

from coven_rush.app.application import Theatre
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import SheetKey
from coven_rush.input.controls import Controls
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.night_screen import NightScreen
from coven_rush.screens.screen import Leave, ScreenStack, Show, Transition


class Driver(Show):
    """A screen that wraps the game's own stack. A subclass changes the controls, and measures."""

    def __init__(self, theatre: Theatre, bedroom_screen: BedroomScreen) -> None:
        self.theatre, self.bedroom_screen = theatre, bedroom_screen
        self.screens = ScreenStack(bedroom_screen)
        self.finished = False
        self.is_whole = False
        """Whether the last frame had a scene, and every sprite that it called for."""
        self.missing: list[SheetKey] = []

    def run(self) -> None:
        self.theatre.run(ScreenStack(self))

    @property
    def night(self) -> NightScreen | None:
        top = self.screens.top
        return top if isinstance(top, NightScreen) else None

    @property
    def loading(self) -> bool:
        return self.screens.top.loading

    @property
    def has_all_the_art(self) -> bool:
        return self.theatre.book.baked.issuperset(self.wishes())

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> Transition | None:
        self.drive(elapsed_s, controls, screen)
        return Leave.QUIT if self.finished else None

    def drive(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        self.screens.advance(elapsed_s, controls, screen)

    def frame(self, screen: Screen) -> DrawList:
        draw_list = self.screens.top.frame(screen)
        self.missing = self.theatre.book.unbaked_sheets(draw_list.sprite_numbers())
        self.is_whole = bool(draw_list.scenes) and not self.missing
        return draw_list

    def wishes(self) -> Sequence[SheetKey]:
        return self.screens.top.wishes()

    def tell(self, **findings: object) -> None:
        """To the process that started this one. `done` is the fraction of the work that is."""
        print(json.dumps(findings), flush=True)
