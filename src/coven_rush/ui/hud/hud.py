"""`Hud`, which updates and draws one witch's HUD elements and map."""

from collections.abc import Sequence
from functools import lru_cache

from coven_rush import __version__
from coven_rush.gfx.projection import Projection
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.announcements import Announcements
from coven_rush.ui.hud.captions import Captions
from coven_rush.ui.hud.clock import HudClock
from coven_rush.ui.hud.close_map_hint import CloseMapHint
from coven_rush.ui.hud.danger_signs import DangerSigns
from coven_rush.ui.hud.edge_pointer_targets import PlacePointers
from coven_rush.ui.hud.element import CORNER_PX, FOOTER_PX, HudElement, HudLayout
from coven_rush.ui.hud.favour_taken_card import FavourTakenCard
from coven_rush.ui.hud.forecast_signs import ForecastSigns
from coven_rush.ui.hud.headliner_meter import HeadlinerMeter
from coven_rush.ui.hud.hype_meter import HypeMeter
from coven_rush.ui.hud.interaction_prompt import InteractionPrompt
from coven_rush.ui.hud.moved_key_card import MovedKeyCard
from coven_rush.ui.hud.name_tag import NameTag
from coven_rush.ui.hud.opening_card import OpeningCard
from coven_rush.ui.hud.reticle import Reticle
from coven_rush.ui.hud.tutorial_card import TutorialCard
from coven_rush.ui.hud.witch_status import WitchStatus
from coven_rush.ui.map.map_overlay import MapOverlay
from coven_rush.ui.map.open_map import MapSubject
from coven_rush.ui.menus.corner_buttons import buttons_bounds
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.theme import MUTED
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.view.creatures.legend_circles import CanvasBox
from coven_rush.view.events_for_witch import events_for
from coven_rush.view.frame_context import FrameContext

MIN_HEIGHT_BESIDE_MENU_PX = 290


class Hud:
    def __init__(self, preferences: Preferences, dreams: KnownDreams, *, teaching: bool) -> None:
        self.dreams = dreams
        self.forecasts = StoneForecasts()
        self.tutorial = Tutorial(preferences, dreams, self.forecasts, teaching=teaching)
        self.opening_card = OpeningCard()
        self.map = MapOverlay()
        self._elements: list[HudElement] = [
            HudClock(),
            WitchStatus(),
            self.opening_card,
            HeadlinerMeter(self.tutorial),
            TutorialCard(self.tutorial, self.map),
            *([MovedKeyCard(self.tutorial)] if teaching else []),
            FavourTakenCard(),
            Captions(),
            InteractionPrompt(self.tutorial),
            Announcements(),
            CloseMapHint(),
            NameTag(),
            ForecastSigns(self.forecasts),
            PlacePointers(self.tutorial),
            HypeMeter(),
            DangerSigns(),
            Reticle(),
        ]
        """Updated and drawn in this order. Each can keep clear of those before it."""
        self._has_pointer = False
        self._map_was_pressed = False

    def handle_events(self, events: list[Event], frame: FrameContext, controls: Controls) -> None:
        self._has_pointer = controls.pointer is not None
        map_pressed = Gesture.MAP in controls.gestures
        backs_out = self.map.is_open and Gesture.BACK in controls.gestures
        if backs_out or (map_pressed and not self._map_was_pressed):
            self.map.toggle()
            self.tutorial.mark_learnt({"map"})
        self._map_was_pressed = map_pressed
        events = events_for(frame.game, frame.witch, events)
        for element in self._elements:
            element.handle_events(events, frame, controls)

    def update_map(
        self,
        frame: FrameContext,
        controls: Controls,
        canvas_size: tuple[int, int],
        elapsed_s: float,
        *,
        keys_pan: bool,
    ) -> None:
        """Call it after `handle_events`, with the player's own time."""
        if self.map.is_visible:
            goal = self.tutorial.hint.target if self.tutorial.hint else None
            subject = MapSubject(frame.game, frame.witch, self.dreams, self.forecasts.notes, goal)
            self.map.update(subject, controls, canvas_size, elapsed_s, keys_pan=keys_pan)

    def draw(
        self,
        painter: Painter,
        frame: FrameContext,
        projection: Projection,
        legends: Sequence[CanvasBox] = (),
    ) -> None:
        if self.map.is_visible:
            self._draw_with_map(painter, frame, projection)
            return
        layout = HudLayout(projection, free_bottom=projection.size[1] - FOOTER_PX)
        layout.legends = [_to_hud(box, projection) for box in legends]
        layout.taken.append(_version_bounds(frame.game.island.seed, layout.size))
        if self._has_pointer:
            layout.taken.append(buttons_bounds(layout.size))
        for element in self._elements:
            element.draw(painter, frame, layout)

    def draw_paused(
        self, painter: Painter, frame: FrameContext, canvas_size: tuple[int, int]
    ) -> None:
        """Draws the elements that stay in a pause, unless the menu would overlap them."""
        if canvas_size[1] >= MIN_HEIGHT_BESIDE_MENU_PX:
            for element in self._elements:
                element.draw_paused(painter, frame, canvas_size)

    def _draw_with_map(self, painter: Painter, frame: FrameContext, projection: Projection) -> None:
        self.map.draw(painter)
        layout = HudLayout(projection, free_bottom=projection.size[1])
        for element in self._elements:
            element.draw_over_map(painter, frame, layout)


def draw_version(painter: Painter, game: Game, canvas_size: tuple[int, int]) -> None:
    left, top, _, _ = _version_bounds(game.island.seed, canvas_size)
    painter.text(_version_text(game.island.seed), left, top, MUTED, Align.LEFT, opacity=0.55)


def _to_hud(box: CanvasBox, projection: Projection) -> Rect:
    left, bottom, right, top = (round(edge / projection.pixel) for edge in box)
    width, height = projection.size
    return Rect(width // 2 + left, height // 2 - top, right - left, top - bottom)


def _version_text(seed: int) -> str:
    return f"v{__version__} · seed {seed}"


@lru_cache(maxsize=1)
def _version_bounds(seed: int, canvas_size: tuple[int, int]) -> Rect:
    width, height = text_width(_version_text(seed)), FOOTER_PX - 3
    return Rect(canvas_size[0] - CORNER_PX - width, canvas_size[1] - height, width, height)
