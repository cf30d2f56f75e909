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


def open_night(
    services: Services,
    autosaver: Autosaver,
    preloader: Preloader,
    bedroom: Bedroom,
    *,
    bot: str | None,
    dreams: KnownDreams,
    on_events: EventListener,
) -> NightScreen:
    game, witch = preloader.game, preloader.witch
    dress(witch, hatted=services.preferences.settings.look.hat.shape != "none")
    # A session needs a source for every witch, though only the player's is given input.
    builders = [IntentBuilder(each) for each in game.witches]
    sources: list[IntentSource] = [
        make_bot(bot, builder.witch.id, game.island.seed) if bot else builder
        for builder in builders
    ]
    stepper = autosaver.begin_night(game, is_human=bot is None, dreams_seen=dreams.seen)
    player = LocalPlayer(
        Session(game, sources, stepper),
        builders[witch.id],
        WorldView(game, services.sprites, services.preferences.settings.look),
        services.preferences,
        teaching=bot is None,
        dreams=dreams,
    )
    night_screen = NightScreen(
        services,
        player,
        preloader.prefetcher,
        spectating=bot is not None,
        on_events=on_events,
        overlay=ScrollBurst(bedroom) if bedroom.scroll.has_burst else None,
    )
    # Every object made so far lasts the night, and scanning them for garbage drops frames.
    gc.freeze()
    return night_screen
