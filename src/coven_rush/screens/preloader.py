"""Plans a night and asks for its art while the player is still in the bedroom."""

from collections.abc import Sequence

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.session.local_player import FIRST_PLAYER
from coven_rush.session.night_spec import NightSpec
from coven_rush.ui.map.map_overlay import prepare_map
from coven_rush.view.terrain.chunk_streamer import ChunkStreamer, chunk_cache_for

SPEC_DEBOUNCE_S = 0.5
"""Planning an island takes several frames, so it waits until the typing of a seed has stopped."""
LOOK_DEBOUNCE_S = 2.0
OPENING_VIEW_M = 60.0


class Preloader:
    def __init__(self, sprites: SpriteRegistry, spec: NightSpec, look: Look) -> None:
        self._sprites = sprites
        self._spec, self._look = spec, look
        """What is being loaded, which lags behind what is wanted."""
        self._wanted = spec, look
        self._unchanged_s = 0.0
        self._map_prepared_for: tuple[Game, tuple[int, int]] | None = None
        self.holds_saved_game = False
        self.game = spec.new_game()
        self.prefetcher = self._new_prefetcher()

    @property
    def witch(self) -> Witch:
        return self.game.witches[FIRST_PLAYER]

    @property
    def progress(self) -> float:
        """From 0 to 1. At 1, the night that was last asked for is ready to play."""
        needed = self.prefetcher.required
        baked = len(self._sprites.baked.intersection(needed))
        is_stale = (self._spec, self._look) != self._wanted
        return baked / (len(needed) + is_stale)

    def wanted_sheets(self) -> Sequence[SheetKey]:
        return self.prefetcher.wanted_sheets(self.game, self.witch)

    def prepare_scenery(
        self, canvas_size: tuple[int, int], *, jobs: int = 1, at_once: bool = False
    ) -> None:
        """Does some jobs for the scenery round the witch, or all of them, and paints the map."""
        witch, streamer = self.witch, ChunkStreamer(chunk_cache_for(self.game.island))
        opening_view = Bounds(witch.x, witch.y, witch.x, witch.y).expanded(OPENING_VIEW_M)
        for _ in range(jobs):
            streamer.update(opening_view)
        if at_once:
            streamer.generate_pending()
        if self._map_prepared_for != (self.game, canvas_size):
            self._map_prepared_for = self.game, canvas_size
            prepare_map(self.game, canvas_size)

    def use_saved_game(self, game: Game, look: Look) -> None:
        """Loads a saved night's art in place of a new one's."""
        self.game, self.holds_saved_game = game, True
        self._spec, self._look = self._wanted
        self.prefetcher = Prefetcher(game.island, look)
        self.prefetcher.start_from(game, self.witch)

    def update(self, spec: NightSpec, look: Look, elapsed_s: float, *, at_once: bool) -> None:
        """Switches to another night or look once the choice stops changing, or `at_once`."""
        self._unchanged_s = self._unchanged_s + elapsed_s if (spec, look) == self._wanted else 0.0
        self._wanted = spec, look
        if spec != self._spec and (at_once or self._unchanged_s >= SPEC_DEBOUNCE_S):
            self._spec, self.game = spec, spec.new_game()
            self._restart_prefetch()
        if look != self._look and (at_once or self._unchanged_s >= LOOK_DEBOUNCE_S):
            self._look = look
            self._restart_prefetch()

    def _new_prefetcher(self) -> Prefetcher:
        prefetcher = Prefetcher(self.game.island, self._look)
        prefetcher.require_home_creatures(self.game)
        return prefetcher

    def _restart_prefetch(self) -> None:
        self.prefetcher = self._new_prefetcher()
        for key in [key for key in self._sprites.baked if key.kind == "witch"]:
            if key not in self.prefetcher.witch_sheets:
                self._sprites.remove_sheet(key)
