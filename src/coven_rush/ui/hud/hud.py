"""Everything that is drawn over the night for one witch to play by."""

from functools import lru_cache

from coven_rush import __version__
from coven_rush.gfx.projection import Projection
from coven_rush.input.controls import Controls, Gesture
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.ui.hud.captions import Captions
from coven_rush.ui.hud.clock import Clock
from coven_rush.ui.hud.close_map_hint import CloseMapHint
from coven_rush.ui.hud.element import CORNER_PX, FOOT_PX, HudElement, HudLayout
from coven_rush.ui.hud.interaction_prompt import AtHand
from coven_rush.ui.hud.news import News
from coven_rush.ui.hud.place_pointers import PlacePointers
from coven_rush.ui.hud.reticle import Reticle
from coven_rush.ui.hud.tutorial_card import TutorialCard
from coven_rush.ui.hud.witch_status import WitchStatus
from coven_rush.ui.map.map_overlay import OPENING_S, Chart
from coven_rush.ui.menus.corner_buttons import buttons_room
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.theme import MUTED
from coven_rush.ui.tutorial.tutorial import Teacher
from coven_rush.ui.widgets.row import Box
from coven_rush.view.event_owners import events_for
from coven_rush.view.frame_context import Moment

CLEARS_A_MENU_PX = 290


class Hud:
    def __init__(self, preferences: Preferences, dreams: KnownDreams, *, teaching: bool) -> None:
        self.dreams = dreams
        self.teacher = Teacher(preferences, dreams, teaching=teaching)
        self.chart = Chart(dreams)
        self._elements: list[HudElement] = [
            Clock(),
            WitchStatus(),
            News(),
            TutorialCard(self.teacher, self.chart),
            Captions(),
            CloseMapHint(),
            AtHand(),
            PlacePointers(self.teacher),
            Reticle(),
        ]
        """Updated and drawn in this order. Each can keep clear of those before it."""
        self._has_pointer = False
        self._map_was_asked_for = False
        self._noticed_s = 0.0

    def notice(self, events: list[Event], moment: Moment, controls: Controls) -> None:
        self._has_pointer = controls.pointer is not None
        asked = Gesture.MAP in controls.gestures
        if asked and not self._map_was_asked_for:
            # In a recording that is paused, there is no time for it to slide in.
            self.chart.toggle(moment.seconds - OPENING_S * (moment.seconds == self._noticed_s))
            self.teacher.learn({"map"})
        self._map_was_asked_for, self._noticed_s = asked, moment.seconds
        events = events_for(moment.game, moment.witch, events)
        for element in self._elements:
            element.notice(events, moment, controls)

    def draw(self, pen: Pen, moment: Moment, projection: Projection) -> None:
        if self.chart.shown(moment.seconds):
            self._draw_with_map(pen, moment, projection)
            return
        layout = HudLayout(projection, floor=projection.size[1] - FOOT_PX)
        layout.corners.append(_corner_room(moment.game.island.seed, layout.size))
        if self._has_pointer:
            layout.corners.append(buttons_room(layout.size))
        for element in self._elements:
            element.draw(pen, moment, layout)

    def draw_paused(self, pen: Pen, moment: Moment, picture: tuple[int, int]) -> None:
        """Only what a menu will not cut through."""
        if picture[1] >= CLEARS_A_MENU_PX:
            for element in self._elements:
                element.draw_paused(pen, moment, picture)

    def _draw_with_map(self, pen: Pen, moment: Moment, projection: Projection) -> None:
        self.chart.draw(pen, moment, projection.size, self.teacher.prompt)
        layout = HudLayout(projection, floor=projection.size[1])
        for element in self._elements:
            element.draw_over_map(pen, moment, layout)


def draw_corner(pen: Pen, game: Game, picture: tuple[int, int]) -> None:
    left, top, _, _ = _corner_room(game.island.seed, picture)
    pen.text(_edition(game.island.seed), left, top, MUTED, Align.LEFT, opacity=0.55)


def _edition(seed: int) -> str:
    return f"v{__version__} · seed {seed}"


@lru_cache(maxsize=1)
def _corner_room(seed: int, picture: tuple[int, int]) -> Box:
    width, height = text_width(_edition(seed)), FOOT_PX - 3
    return Box(picture[0] - CORNER_PX - width, picture[1] - height, width, height)
