"""The base class of the drivers, which play the real game during a benchmark."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from coven_rush.app.application import Application
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.screens.bedroom_screen import BedroomScreen
from coven_rush.screens.screen import Leave, Screen, ScreenStack, Transition

if TYPE_CHECKING:
    from coven_rush.screens.night_screen import NightScreen


class BenchDriver(Screen):
    """A screen that wraps the game's own stack. A subclass changes the controls, and measures."""

    def __init__(self, application: Application, bedroom_screen: BedroomScreen) -> None:
        self.application, self.bedroom_screen = application, bedroom_screen
        self.screens = ScreenStack(bedroom_screen)
        self.finished = False
        self.frame_complete = False
        """Whether the last frame had a scene, and every sprite that it called for."""
        self.missing: list[SheetKey] = []

    def run(self) -> None:
        self.application.run(ScreenStack(self))

    @property
    def night(self) -> "NightScreen | None":
        top = self.screens.top
        return None if top is self.bedroom_screen else cast("NightScreen", top)

    @property
    def loading(self) -> bool:
        return self.screens.top.loading

    @property
    def all_art_loaded(self) -> bool:
        return self.application.sprites.baked.issuperset(self.wanted_sheets())

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        self.drive(elapsed_s, controls, viewport)
        return Leave.QUIT if self.finished else None

    def drive(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> None:
        self.screens.update(elapsed_s, controls, viewport)

    def draw(self, viewport: Viewport) -> DrawList:
        draw_list = self.screens.top.draw(viewport)
        self.missing = self.application.sprites.unbaked_sheets(draw_list.sprite_ids())
        shows_scene = any(scene.opacity > 0 for scene in draw_list.scenes)
        self.frame_complete = shows_scene and not self.missing
        return draw_list

    def wanted_sheets(self) -> Sequence[SheetKey]:
        return self.screens.top.wanted_sheets()

    def send_results(self, **results: object) -> None:
        """Sends results to the parent process. The one called `done` is the progress, 0 to 1."""
        print(json.dumps(results), flush=True)
