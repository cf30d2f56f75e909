"""Turns the night that the bedroom has loaded into the screen that plays it."""

import gc

from coven_rush.bots.registry import make_bot
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules.witch.hat import dress
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.night_screen import EventListener, NightScreen
from coven_rush.screens.preloader import Preloader
from coven_rush.screens.screen import Services
from coven_rush.session.autosaver import Autosaver
from coven_rush.session.local_player import LocalPlayer
from coven_rush.session.session import IntentSource, Session
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.view.world_view import WorldView


class ScrollBurst:
    """The last shreds of the scroll, which lie over the first frames of the night."""

    def __init__(self, bedroom: Bedroom) -> None:
        self._bedroom = bedroom

    @property
    def finished(self) -> bool:
        return self._bedroom.scroll.is_finished

    def update(self, elapsed_s: float, viewport: Viewport) -> None:
        self._bedroom.update(elapsed_s, Controls(), viewport)

    def draw(self, viewport: Viewport) -> Batch:
        return self._bedroom.draw_scroll(viewport)


class NightOpener:
    """Makes the night's screen, which is too much work for one frame."""

    def __init__(
        self,
        services: Services,
        autosaver: Autosaver,
        preloader: Preloader,
        *,
        bot: str | None,
        dreams: KnownDreams,
        on_events: EventListener,
    ) -> None:
        self._services, self._autosaver, self._preloader = services, autosaver, preloader
        self._bot, self._dreams, self._on_events = bot, dreams, on_events
        self._world: WorldView | None = None
        self._player: LocalPlayer | None = None
        self._has_drawn = False

    def prepare_step(self, viewport: Viewport) -> None:
        """Does a frame's worth of the work, if any is left."""
        if self._world is None:
            self._world = self._new_world()
        elif self._player is None:
            self._player = self._new_player(self._world)
        elif not self._has_drawn:
            # The view keeps the scenery that it lays out for this unseen picture.
            scenes = self._player.view.draw(self._player.frame_context(), viewport).scenes
            for scene in scenes:
                self._services.sprites.expect(scene.sprite_ids())
            self._has_drawn = True

    def open(self, bedroom: Bedroom) -> NightScreen:
        night_screen = NightScreen(
            self._services,
            self._player or self._new_player(self._world or self._new_world()),
            self._preloader.prefetcher,
            spectating=self._bot is not None,
            on_events=self._on_events,
            credit=self._autosaver.night_credit,
            overlay=ScrollBurst(bedroom) if bedroom.scroll.has_burst else None,
        )
        # Every object made so far lasts the night, and scanning them for garbage drops frames.
        gc.freeze()
        return night_screen

    def _new_world(self) -> WorldView:
        look = self._services.preferences.settings.look
        dress(self._preloader.witch, hatted=look.hat.shape != "none")
        return WorldView(self._preloader.game, self._services.sprites, look)

    def _new_player(self, world: WorldView) -> LocalPlayer:
        game, bot, dreams = self._preloader.game, self._bot, self._dreams
        # A session needs a source for every witch, though only the player's is given input.
        builders = [IntentBuilder(each) for each in game.witches]
        sources: list[IntentSource] = [
            make_bot(bot, builder.witch.id, game.island.seed) if bot else builder
            for builder in builders
        ]
        stepper = self._autosaver.begin_night(game, is_human=bot is None, dreams_seen=dreams.seen)
        return LocalPlayer(
            Session(game, sources, stepper),
            builders[self._preloader.witch.id],
            world,
            self._services.preferences,
            teaching=bot is None,
            dreams=dreams,
        )
