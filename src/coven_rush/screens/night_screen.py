"""A night in play: its session, its player, and the menus and results that open over it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.content.tour.night_credit import NightCredit
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sheet_keys import LARGE_DANCER_PX
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Outcome
from coven_rush.screens.results_screen import (
    ResultsScreen,
    night_buttons,
    results_are_to_come,
    sun_is_up,
)
from coven_rush.screens.screen import Leave, Screen, Services, Transition
from coven_rush.session.local_player import LocalPlayer
from coven_rush.storage import exports
from coven_rush.ui.menus.corner_buttons import intercept_clicks
from coven_rush.ui.menus.night_menus import NightMenus
from coven_rush.ui.menus.page_stack import ControlNames
from coven_rush.ui.menus.pause import NightExit
from coven_rush.ui.painter import Painter
from coven_rush.ui.results.buttons import ResultsChoice
from coven_rush.ui.results.page import draw_results_prompt
from coven_rush.ui.results.summary import NightSummary
from coven_rush.view.events_for_witch import events_for

EventListener = Callable[[list[Event]], None]

TRANSITIONS: dict[NightExit | None, Leave] = {
    NightExit.ANOTHER_NIGHT: Leave.BACK,
    NightExit.QUIT: Leave.QUIT,
}


class Overlay(Protocol):
    """An animation left over from the last screen, which plays out on top of the night."""

    @property
    def finished(self) -> bool: ...

    def update(self, elapsed_s: float, viewport: Viewport) -> None: ...

    def draw(self, viewport: Viewport) -> Batch: ...


class NightScreen(Screen):
    def __init__(
        self,
        services: Services,
        player: LocalPlayer,
        prefetcher: Prefetcher,
        *,
        spectating: bool = False,
        on_events: EventListener = lambda events: None,
        overlay: Overlay | None = None,
        credit: Callable[[], NightCredit] = NightCredit,
    ) -> None:
        """A player who is `spectating` watches a bot fly her witch."""
        self.credit = credit
        """Says what the night has won so far, which by then is in `services.profiles` too."""
        self.player, self.session, self.game = player, player.session, player.session.game
        self.menus = NightMenus(
            self.game,
            services.preferences,
            spectating=spectating,
            send=player.send,
            # Not a method: the cycle would keep this night in memory all through the next one.
            save_tuning=partial(_export_tuning, services, self.game.island.seed),
        )
        self._services, self._prefetcher = services, prefetcher
        self._spectating, self._on_events, self._overlay = spectating, on_events, overlay
        self._painter = Painter(services.sprites)
        self.results: ResultsScreen | None = None
        self.left_by: ResultsChoice | None = None
        """The button of the results by which the player has left this night."""
        self._summary: NightSummary | None = None
        self._owes_results = results_are_to_come(self.game)
        """Until they are first shown."""
        self._control_names: ControlNames = DEFAULT_CONTROL_NAMES

    @property
    def paused(self) -> bool:
        return bool(self.menus.pages)

    @property
    def confines_pointer(self) -> bool:
        in_a_menu = self.menus.captures_input or self.player.offer.is_ready
        reads_results = self.results is not None and self.results.page.buttons.ready
        return not (self._spectating or in_a_menu or reads_results)

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        if self._overlay and not self._overlay.finished:
            self._overlay.update(elapsed_s, viewport)
        if self.results:
            return self._update_results(self.results, elapsed_s, controls, viewport)
        self._control_names = controls.names
        canvas_size = self._services.preferences.hud_viewport(viewport).canvas_size
        was_paused, was_in_a_menu = self.paused, self.menus.captures_input
        controls = controls if was_paused else intercept_clicks(controls, canvas_size)
        has_menu = was_paused or self.menus.panel is not None
        if self.player.hud.map.is_open and not has_menu and Gesture.BACK in controls.gestures:
            # Esc closes the map, and does not pause as well.
            controls = controls.without({Gesture.PAUSE})
        if self._offers_results and Gesture.PAUSE in controls.gestures:
            self.open_results(asked=True)
            return None
        ticked = self.menus.handle_input(controls, canvas_size)
        if was_paused or self.paused:
            self.player.release_buttons()
            events = []
        else:
            in_a_menu = was_in_a_menu or self.menus.captures_input
            ticked |= self._handle_input(controls, viewport, in_a_menu=in_a_menu)
            # Going back from the tuning panel leaves open a map that is under it.
            hud_controls = controls.without({Gesture.BACK}) if has_menu else controls
            events = self._play(elapsed_s, hud_controls, viewport)
        self._publish_events(events, ticked=ticked)
        self._check_for_results()
        return TRANSITIONS.get(self.menus.exit)

    def open_results(self, *, asked: bool) -> None:
        summary = self._summary = self._summary or NightSummary.of(self.game, self.player.witch)
        # Crediting comes first, since it may open the island that a button leads to.
        services, credit = self._services, self.credit()
        buttons = night_buttons(self.game, services.profiles.profile, spectating=self._spectating)
        self.results = ResultsScreen(services, self.player, summary, buttons, credit, asked=asked)
        self._owes_results = False

    def draw(self, viewport: Viewport) -> DrawList:
        if self.results:
            return self.results.draw(viewport)
        draw_list = self.player.draw(viewport, paused=self.paused)
        if self._offers_results:
            draw_results_prompt(self._painter, draw_list.viewport.canvas_size, self._control_names)
        aiming = not (self.player.offer.is_open or self.player.hud.map.is_open)
        self.menus.draw(self._painter, draw_list.viewport.canvas_size, aiming=aiming)
        draw_list = draw_list.with_overlay(self._painter.flush())
        if self._overlay and not self._overlay.finished:
            return draw_list.with_overlay(self._overlay.draw(viewport))
        return draw_list

    def wanted_sheets(self) -> Sequence[SheetKey]:
        wanted = self._prefetcher.wanted_sheets(self.game, self.player.witch)
        if self._summary is None:
            return wanted
        return [self._summary.dancer_sheet(LARGE_DANCER_PX), *wanted]

    @property
    def _offers_results(self) -> bool:
        """At the afterparty, the first press of pause opens them in place of the menu."""
        is_covered = self.paused or self.menus.panel or self.player.hud.map.is_open
        return self._owes_results and self.game.party_over and not is_covered

    def _check_for_results(self) -> None:
        # Taken at once, since her friends and favours change if she plays on.
        if self._summary is None and self.game.outcome is not Outcome.RUNNING:
            self._summary = NightSummary.of(self.game, self.player.witch)
        if self.menus.wants_results:
            self.open_results(asked=True)
        elif self._owes_results and sun_is_up(self.game) and not self.paused:
            self.open_results(asked=False)

    def _update_results(
        self, results: ResultsScreen, elapsed_s: float, controls: Controls, viewport: Viewport
    ) -> Transition | None:
        choice = results.update(elapsed_s, controls, viewport)
        if choice is ResultsChoice.STAY:
            self.results = None
        elif choice is not None:
            self.left_by = choice
            return Leave.QUIT if choice is ResultsChoice.QUIT else Leave.BACK
        return None

    def _handle_input(self, controls: Controls, viewport: Viewport, *, in_a_menu: bool) -> bool:
        if not in_a_menu:
            return self.player.handle_input(controls, viewport)
        # The night goes on behind the tuning panel.
        self.player.handle_input(Controls(), viewport)
        self.player.release_buttons()
        return False

    def _play(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> list[Event]:
        self.menus.send_tuning_changes()
        update = self.session.update(elapsed_s, self._services.preferences.settings.assists.speed)
        self.player.view.world.update(self.player.frame_context(), update.events, update.elapsed_s)
        self.player.update(update, controls, viewport)
        return update.events

    def _publish_events(self, events: list[Event], *, ticked: bool) -> None:
        """Passes a frame's events to the sound, the pad's rumble and the listener."""
        beat_position = self._services.sound.update(
            self.game, self.player.witch, events, paused=self.paused, ticked=ticked
        )
        self.session.beat_clock.sync(beat_position)
        if not self._spectating:
            self._services.rumble(events_for(self.game, self.player.witch, events))
        self._on_events(events)


def _export_tuning(services: Services, seed: int, tuning: Tuning) -> None:
    display = services.preferences.settings.display
    services.export("tuning file", lambda: exports.save_tuning(tuning, seed, display))
