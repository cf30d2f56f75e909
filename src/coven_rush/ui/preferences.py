"""`Preferences`: the saved settings, overridden by this run's command-line flags."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from coven_rush.content.dotted_keys import value_at, with_value
from coven_rush.content.ui.player_settings import Settings
from coven_rush.gfx.viewport import Viewport
from coven_rush.ui.widgets.menu_row import ValueBinding

_hud_viewport = lru_cache(Viewport.for_hud)
"""Cached, since a frame asks for it several times."""


class Preferences:
    def __init__(
        self, saved: Settings | None = None, overrides: Mapping[str, object] | None = None
    ) -> None:
        """`overrides` are by dotted key. They are never saved."""
        self.saved = saved or Settings()
        self._overrides = dict(overrides or {})
        self.settings = self._with_overrides()

    def set(self, key: str, value: object) -> None:
        self._overrides.pop(key, None)
        self.saved = with_value(self.saved, key, value)
        self.settings = self._with_overrides()

    def bind(self, key: str) -> ValueBinding[Any]:
        return ValueBinding(
            lambda: value_at(self.settings, key), lambda value: self.set(key, value)
        )

    def hud_viewport(self, viewport: Viewport) -> Viewport:
        return _hud_viewport(viewport, large_text=self.settings.display.text_size == "large")

    def _with_overrides(self) -> Settings:
        settings = self.saved
        for key, value in self._overrides.items():
            settings = with_value(settings, key, value)
        return settings
