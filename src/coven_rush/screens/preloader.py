"""The night that is made ready while she is in her bedroom."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from coven_rush.assets.prefetch import Wishes
from coven_rush.content.art.looks import Look
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.rules.state.game import Game
from coven_rush.ui.map.map_overlay import chart_ahead
from coven_rush.view.terrain.chunk_streamer import nursery_for

SEED_RESTS_S = 0.5
"""Planning an island takes several frames, so it waits until the typing has stopped."""
LOOK_RESTS_S = 2.0
OPENING_VIEW_M = 60.0

GameMaker = Callable[[int, str], Game]
"""From a seed and a pace."""


class Order(NamedTuple):
    seed: int
    pace: str
    look: Look


class Preparations:
    def __init__(self, book: SpriteBook, make_game: GameMaker, order: Order) -> None:
        self._book, self._make_game = book, make_game
        self._wanted = self._made = order
        self._rested_s = 0.0
        self._charted: tuple[Game, tuple[int, int]] | None = None
        self.is_taken_up = False
        self.game = make_game(order.seed, order.pace)
        self.wishes = Wishes(self.game.island, order.look)

    @property
    def loaded(self) -> float:
        """From 0 to 1, which means that the night last ordered can be cast."""
        needed = self.wishes.to_cast
        baked = len(self._book.baked.intersection(needed))
        return baked / (len(needed) + (self._made != self._wanted))

    def sheets(self) -> Sequence[SheetKey]:
        return self.wishes.now(self.game, self.game.witches[0])

    def lay_out(self, picture: tuple[int, int], *, at_once: bool = False) -> None:
        """Grows the scenery round her, a frame's worth or all that is left, and draws the map."""
        witch, nursery = self.game.witches[0], nursery_for(self.game.island)
        opening = Bounds(witch.x, witch.y, witch.x, witch.y).grown(OPENING_VIEW_M)
        nursery.tend(opening)
        if at_once:
            nursery.finish()
        if self._charted != (self.game, picture):
            self._charted = self.game, picture
            chart_ahead(self.game, picture)

    def take_up(self, game: Game, look: Look) -> None:
        """Makes a saved night ready in place of a new one."""
        self.game, self.is_taken_up = game, True
        self._made = self._wanted
        self.wishes = Wishes(game.island, look)
        self.wishes.start_from(game, game.witches[0])

    def follow(self, order: Order, elapsed_s: float, *, at_once: bool) -> None:
        self._rested_s = self._rested_s + elapsed_s if order == self._wanted else 0.0
        self._wanted = order
        if order == self._made:
            return
        same_night = (order.seed, order.pace) == (self._made.seed, self._made.pace)
        if not same_night and (at_once or self._rested_s >= SEED_RESTS_S):
            self.game = self._make_game(order.seed, order.pace)
            self._make(order._replace(look=self._made.look))
        if order != self._made and (at_once or self._rested_s >= LOOK_RESTS_S):
            self._make(order)

    def _make(self, order: Order) -> None:
        self._made, self.wishes = order, Wishes(self.game.island, order.look)
        for key in [key for key in self._book.baked if key.kind == "witch"]:
            if key not in self.wishes.witch:
                self._book.forget(key)
