"""A night in play: its session, its player, and the menus that open over it."""

from collections.abc import Callable, Sequence
from typing import Protocol

from coven_rush.assets.prefetch import Wishes
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.input.controls import Controls
from coven_rush.rules.events import Event
from coven_rush.screens.screen import Leave, Services, Show, Transition
from coven_rush.session.local_player import LocalPlayer
from coven_rush.storage import exports
from coven_rush.ui.menus.corner_buttons import through_buttons
from coven_rush.ui.menus.night_menus import NightMenus
from coven_rush.ui.menus.pause import Parting
from coven_rush.ui.painter import Pen
from coven_rush.view.event_owners import events_for

EventListener = Callable[[list[Event]], None]

WAYS_OUT: dict[Parting | None, Leave] = {
    Parting.ANOTHER_NIGHT: Leave.BACK,
    Parting.QUIT: Leave.QUIT,
}


class Overlay(Protocol):
    """An animation left over from the last screen, which plays out on top of the night."""

    @property
    def finished(self) -> bool: ...

    def advance(self, elapsed_s: float, screen: Screen) -> None: ...

    def draw(self, screen: Screen) -> Batch: ...


class NightScreen(Show):
    def __init__(
        self,
        services: Services,
        player: LocalPlayer,
        wishes: Wishes,
        *,
        spectating: bool = False,
        on_events: EventListener = lambda events: None,
        overlay: Overlay | None = None,
    ) -> None:
        """A player who is `spectating` watches a bot fly her witch."""
        self.player, self.session, self.game = player, player.session, player.session.game
        self.menus = NightMenus(
            self.game,
            services.preferences,
            watching=spectating,
            send=self.session.send,
            keep_tuning=self._export_tuning,
        )
        self._services, self._wishes = services, wishes
        self._spectating, self._on_events, self._overlay = spectating, on_events, overlay
        self._pen = Pen(services.book)

    @property
    def paused(self) -> bool:
        return bool(self.menus.pages)

    @property
    def confines_pointer(self) -> bool:
        return not (self._spectating or self.menus.has_the_controls)

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> Transition | None:
        if self._overlay and not self._overlay.finished:
            self._overlay.advance(elapsed_s, screen)
        picture = self._services.preferences.hud_screen(screen).picture
        was_paused, was_in_a_menu = self.paused, self.menus.has_the_controls
        controls = controls if was_paused else through_buttons(controls, picture)
        ticked = self.menus.heed(controls, picture)
        if was_paused or self.paused:
            self.player.release_buttons()
            events = []
        else:
            in_a_menu = was_in_a_menu or self.menus.has_the_controls
            events = self._play(elapsed_s, controls, screen, in_a_menu=in_a_menu)
        self._report(events, ticked=ticked)
        return WAYS_OUT.get(self.menus.parting)

    def frame(self, screen: Screen) -> DrawList:
        draw_list = self.player.draw(screen, paused=self.paused)
        self.menus.draw(self._pen, draw_list.screen.picture)
        draw_list = draw_list.with_overlay(self._pen.take())
        if self._overlay and not self._overlay.finished:
            return draw_list.with_overlay(self._overlay.draw(screen))
        return draw_list

    def wishes(self) -> Sequence[SheetKey]:
        return self._wishes.now(self.game, self.player.witch)

    def _play(
        self, elapsed_s: float, controls: Controls, screen: Screen, *, in_a_menu: bool
    ) -> list[Event]:
        if in_a_menu:
            # The night goes on behind the tuning panel.
            self.player.handle_input(Controls(), screen)
            self.player.release_buttons()
        else:
            self.player.handle_input(controls, screen)
        self.menus.send_tuning_changes()
        update = self.session.update(elapsed_s, self._services.preferences.settings.assists.speed)
        self.player.update(update, controls, screen)
        return update.events

    def _report(self, events: list[Event], *, ticked: bool) -> None:
        """To the speakers, the pad and whoever else is listening."""
        pulse = self._services.sound.follow(
            self.game, self.player.witch, events, paused=self.paused, ticked=ticked
        )
        self.session.beat_clock.sync(pulse)
        if not self._spectating:
            self._services.rumble(events_for(self.game, self.player.witch, events))
        self._on_events(events)

    def _export_tuning(self, tuning: Tuning) -> None:
        seed, display = self.game.island.seed, self._services.preferences.settings.display
        self._services.export("tuning file", lambda: exports.keep_tuning(tuning, seed, display))
