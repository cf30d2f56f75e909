"""Plays a staged scene for a coven, with a quarter of a 1280x720 window for each witch."""

from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.state.game import Game
from coven_rush.session.local_player import FIRST_PLAYER, LocalPlayer
from coven_rush.session.session import Session
from coven_rush.tools.staged_scenes.registry import stage_scene
from coven_rush.ui.preferences import Preferences
from coven_rush.view.world_view import WorldView

QUARTER = Viewport(640, 360, pixel=1)
"""It shows as much ground as a lone player's whole window does."""


class SplitScreen:
    def __init__(self, game: Game, scene: str, sprites: SpriteRegistry) -> None:
        setup, preferences = stage_scene(game, scene), Preferences()
        game.events = []
        builders = [IntentBuilder(witch) for witch in game.witches]
        self._session = Session(game, builders)
        self._world = WorldView(game, sprites, preferences.settings.look)
        self.players = [
            LocalPlayer(self._session, builder, self._world, preferences) for builder in builders
        ]
        for _ in range(steps_in(setup.warm_up_s)):
            self._update()
        # Staging teleports the witches. In play the scenery would have been generated as they flew.
        for player in self.players:
            player.draw(QUARTER)
            player.view.nearby.streamer.generate_pending()

    def play_frame(self) -> list[DrawList]:
        """Takes one step, and draws every viewport."""
        self._update()
        draw_lists = []
        for index, player in enumerate(self.players):
            row, column = divmod(index, 2)
            corner = (column * QUARTER.width, row * QUARTER.height)
            draw_lists.append(player.draw(QUARTER, corner=corner))
        return draw_lists

    def _update(self) -> None:
        controls = Controls()
        for player in self.players:
            player.handle_input(controls, QUARTER)
        update = self._session.update(STEP_S)
        frame = self.players[FIRST_PLAYER].frame_context()
        self._world.update(frame, update.events, update.elapsed_s)
        for player in self.players:
            player.update(update, controls, QUARTER)
