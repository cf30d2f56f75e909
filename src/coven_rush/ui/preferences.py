"""The settings in force: those remembered, under whatever flags this run was started with."""

from collections.abc import Mapping
from typing import Any

from coven_rush.content.dotted_keys import changed, value_at
from coven_rush.content.ui.settings import Settings
from coven_rush.gfx.projection import Screen
from coven_rush.ui.widgets.row import Bound


class Preferences:
    def __init__(
        self, remembered: Settings | None = None, flags: Mapping[str, object] | None = None
    ) -> None:
        """`flags` are by dotted key. They are never remembered."""
        self.remembered = remembered or Settings()
        self._flags = dict(flags or {})
        self.settings = self._in_force()

    def change(self, key: str, value: object) -> None:
        self._flags.pop(key, None)
        self.remembered = changed(self.remembered, key, value)
        self.settings = self._in_force()

    def bound(self, key: str) -> Bound[Any]:
        return Bound(lambda: value_at(self.settings, key), lambda value: self.change(key, value))

    def hud_screen(self, screen: Screen) -> Screen:
        return screen.for_hud(large_text=self.settings.display.text_size == "large")

    def _in_force(self) -> Settings:
        settings = self.remembered
        for key, value in self._flags.items():
            settings = changed(settings, key, value)
        return settings
