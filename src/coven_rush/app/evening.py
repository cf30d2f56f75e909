"""The game as a show: from the loading to a night, and from one night to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from coven_rush.app.theatre import Theatre
from coven_rush.bots.bot import Bot
from coven_rush.content.tuning import Tuning
from coven_rush.drawing.draw_list import DrawList
from coven_rush.drawing.projection import Screen
from coven_rush.drawing.sprite import SheetKey
from coven_rush.play.night import Night
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.storage import keepsakes
from coven_rush.ui.controls import Controls
from coven_rush.view.wishes import Wishes


class Evening:
    def __init__(
        self, theatre: Theatre, game: Game, bot: Bot | None, listener: Callable[[list[Event]], None]
    ) -> None:
        self._theatre, self._listener = theatre, listener
        self._wishes = Wishes(game.island)
        self._night = Night(game, theatre.book, bot, preferences=theatre.preferences)
        self._night.menus.keep_tuning = self._keep_tuning

    @property
    def over(self) -> bool:
        return self._night.menus.parting is not None

    @property
    def loading(self) -> bool:
        return not self._theatre.book.baked.issuperset(self._wishes.to_cast)

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        if not self.loading:
            self._listener(self._night.advance(elapsed_s, controls, screen))

    def frame(self, screen: Screen) -> DrawList:
        frame = self._night.frame(screen)
        return replace(frame, scenes=[]) if self.loading else frame

    def wishes(self) -> Sequence[SheetKey]:
        return self._wishes.now(self._night.game)

    def _keep_tuning(self, tuning: Tuning) -> None:
        seed, display = self._night.game.island.seed, self._theatre.preferences.settings.display
        self._theatre.keep("tuning file", lambda: keepsakes.keep_tuning(tuning, seed, display))
