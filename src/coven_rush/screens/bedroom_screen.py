"""The first screen. It loads the night that is chosen in the bedroom, and then opens it.

The night's code is imported where it is used, so that the room does not wait for it.
"""

import gc
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from coven_rush.content.tour.daily import daily_night, today
from coven_rush.content.tour.ending import has_missed_ending, last_island
from coven_rush.content.tour.night_choice import NightChoice, music_of, weather_name
from coven_rush.content.tour.profile import Selection
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.world.seeds import random_seed
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.screens.bedroom_room_and_menus import Bedroom, BedroomDrawing
from coven_rush.screens.launch_options import LaunchOptions
from coven_rush.screens.night_warm_up import NightWarmUp
from coven_rush.screens.screen import Leave, Push, Screen, Services, Transition
from coven_rush.session.autosaver import Autosaver
from coven_rush.session.night_spec import NightSpec
from coven_rush.ui.bedroom.main_menu import BedroomExit, BedroomLink
from coven_rush.ui.bedroom.night_chooser import NightChooser, usual_mode
from coven_rush.ui.bedroom.saved_nights import SavedNightList
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.sea_chart.layout import sea_chart_layout
from coven_rush.ui.theme import BACKDROP

if TYPE_CHECKING:
    from coven_rush.screens.night_opening import NightOpener
    from coven_rush.screens.night_screen import EventListener
    from coven_rush.screens.night_succession import NightSuccession
    from coven_rush.screens.preloader import Preloader
    from coven_rush.screens.sea_chart_screen import SeaChartScreen

SCENERY_JOBS_WHILE_LIGHTING_UP = 8
"""The night's art is loaded by then, and what is left at the cast must be done in one frame."""
DOUBLE_CLICK_S = 0.3
"""Clicks are ignored this long after a screen closes, since its Back button may lie over Quit."""


class BedroomScreen(Screen):
    def __init__(
        self,
        services: Services,
        autosaver: Autosaver,
        warm_up: NightWarmUp,
        options: LaunchOptions,
        on_events: "EventListener" = lambda events: None,
    ) -> None:
        self._services, self._autosaver, self._options = services, autosaver, options
        self._warm_up, self._on_events = warm_up, on_events
        self._drawing = BedroomDrawing(services.sprites)
        self._opener: NightOpener | None = None
        self._next_night: NightSpec | None = None
        """A night that the results have asked for, which opens with no visit to the room."""
        self._owes_ending = False
        """Whether the Tour's ending is to open before she sees the room."""
        self._has_shown_the_room = False
        self._is_first_frame = True
        self._chart_sheets: Sequence[SheetKey] = ()
        self._ignores_clicks_s = 0.0
        seed = random_seed() if options.seed is None else options.seed
        self.chooser = NightChooser(
            services.profiles,
            services.preferences,
            NightChoice(seed, options.pace or services.preferences.settings.pace),
            options.layers,
            for_bot=options.bot is not None,
        )
        saved = self._saved_nights()
        self._choose_first_night(has_saves=bool(saved))
        self._reset(saved, suggest_continuing=options.night is None)

    @property
    def loading(self) -> bool:
        """True until the scroll has opened, which gives time to read more art from the cache."""
        return self.bedroom.load_progress < 1 or not self.bedroom.scroll.is_open

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        bedroom, services = self.bedroom, self._services
        if self._owes_ending:
            self._owes_ending = False
            return self._follow_link(BedroomLink.LAST_DAWN)
        if self._ignores_clicks_s > 0:
            self._ignores_clicks_s -= elapsed_s
            controls = controls.without({Gesture.CLICK})
        is_leaving = bedroom.exit or self._next_night
        bedroom.update(elapsed_s, Controls() if is_leaving else controls, viewport)
        if Gesture.BACK in controls.gestures:
            self._next_night = None
        if bedroom.exit is BedroomExit.QUIT:
            return Leave.QUIT
        if bedroom.options.link:
            return self._follow_link(bedroom.options.link)
        is_first_frame, self._is_first_frame = self._is_first_frame, False
        if not self._has_shown_the_room:
            # The sound process and the night would each take a core, and the room comes first.
            self._has_shown_the_room = services.sprites.baked.issuperset(bedroom.wanted_sheets())
            return None
        services.sound.update_at_home(self._sound_seed, bedroom.cues, bedroom.menu_responded)
        # After a night too, the room is drawn once before the next island is planned.
        if is_first_frame or not self._warm_up.update():
            return None
        canvas_size = services.preferences.hud_viewport(viewport).canvas_size
        self._chart_sheets = sea_chart_layout(canvas_size).sheets
        if self._preloader:
            is_lighting_up = bedroom.load_progress == 1 and self.loading
            jobs = SCENERY_JOBS_WHILE_LIGHTING_UP if is_lighting_up else 1
            self._preloader.prepare_scenery(canvas_size, jobs=jobs)
        preloader = self._load_chosen_night(elapsed_s)
        if preloader is None:
            return None
        bedroom.load_progress = preloader.progress
        needs_no_cast = self._options.bot or bedroom.continued_night or self._next_night
        if bedroom.exit is BedroomExit.CAST or (needs_no_cast and bedroom.load_progress == 1):
            preloader.prepare_scenery(canvas_size, at_once=True)
            return self._open_night(preloader)
        if bedroom.scroll.is_chosen and bedroom.load_progress == 1:
            self._opener_for(preloader).prepare_step(viewport)
        return None

    def draw(self, viewport: Viewport) -> DrawList:
        coming = self._preloader.game if self._preloader else self.chooser.choice
        room = replace(self.bedroom.draw(viewport), weather=weather_name(coming.tour))
        if self._next_night is None and not self._owes_ending:
            return room
        from coven_rush.ui.replay_bar import draw_loading

        painter, canvas_size = self._drawing.painter, room.viewport.canvas_size
        painter.rect(0, 0, canvas_size, BACKDROP)
        if not self._owes_ending:
            draw_loading(painter, canvas_size, self.bedroom.load_progress)
        return replace(room, hud=painter.flush(), scenes=[])

    def wanted_sheets(self) -> Sequence[SheetKey]:
        later = self._preloader.wanted_sheets() if self._preloader else []
        # The sea chart waits for all that the night needs to start, and gives way to a cast.
        is_choosing = not (self.loading or self.bedroom.scroll.is_chosen)
        return [*self.bedroom.wanted_sheets(), *(self._chart_sheets if is_choosing else ()), *later]

    def _choose_first_night(self, *, has_saves: bool) -> None:
        options, chooser, services = self._options, self.chooser, self._services
        if night := options.night:
            chooser.choice = night
            if options.takes_own_kit and night.tour:
                chooser.offer_island(night.tour.island, night.tour.encore, night.seed)
        elif options.seed is None and options.pace is None and options.bot is None:
            mode = usual_mode(services.profiles.profile, services.preferences, has_saves=has_saves)
            chooser.offer(mode, chooser.choice.seed)
            if has_missed_ending(services.profiles.profile):
                self._owes_ending = True
                chooser.move_on_from(chooser.night_on(last_island(), 0))

    def _follow_link(self, link: BedroomLink) -> Push:
        from coven_rush.screens.ending_screen import EndingScreen
        from coven_rush.screens.guest_book_screen import GuestBookPage, GuestBookScreen
        from coven_rush.screens.sea_chart_screen import SeaChartScreen

        services, self.bedroom.options.link = self._services, None
        before, self._ignores_clicks_s = services.profiles.profile, DOUBLE_CLICK_S
        if link is BedroomLink.LAST_DAWN:
            return Push(EndingScreen(services, self._sound_seed))
        if link is BedroomLink.SEA_CHART:
            chart = SeaChartScreen(services, self._sound_seed)
            return Push(chart, partial(self._leave_chart, chart, before.selection))
        page = GuestBookPage.PRIZES if link is BedroomLink.PRIZES else GuestBookPage.GUESTS
        book = GuestBookScreen(services, page, self._sound_seed)
        return Push(book, partial(self.chooser.renew_kit, before.kit()))

    def _leave_chart(self, chart: "SeaChartScreen", before: Selection) -> None:
        from coven_rush.screens.sea_chart_screen import SeaChartChoice

        options = self.bedroom.options
        if chart.choice is SeaChartChoice.DAILY:
            options.play(daily_night(today()))
        elif chart.choice or self._services.profiles.profile.selection != before:
            self.chooser.set_mode("tour")
            options.wants_cast = chart.choice is SeaChartChoice.SAIL

    def _open_night(self, preloader: "Preloader") -> Push:
        from coven_rush.screens.night_succession import NightSuccession

        night, self._opener = self._opener_for(preloader).open(self.bedroom), None
        succession = NightSuccession(self.chooser, night)
        return Push(night, on_close=partial(self._prepare_another_night, succession))

    def _prepare_another_night(self, succession: "NightSuccession") -> None:
        gc.unfreeze()
        self._autosaver.leave_night()
        next_night = succession.choose_next()
        self._reset(self._saved_nights(), suggest_continuing=False)
        self._next_night, self._owes_ending = next_night, succession.leads_to_ending

    def _saved_nights(self) -> list[SavedNight]:
        return [] if self._options.bot else self._autosaver.saved_nights()

    def _reset(self, saved: list[SavedNight], *, suggest_continuing: bool) -> None:
        services = self._services
        self._sound_seed = self.chooser.choice.seed
        """Sets the musical key of the room's sounds, which should not change as a seed is typed."""
        services.sound.expect_style(music_of(self.chooser.choice.tour))
        unfinished = [night for night in saved if not night.party_over]
        # A player whose latest night is over wants a new one, even if older ones are unfinished.
        suggested = suggest_continuing and unfinished[:1] == saved[:1]
        saves = SavedNightList(unfinished, self._autosaver.delete, suggested)
        self.bedroom = Bedroom(
            services.sprites, services.preferences, self.chooser, saves, self._drawing
        )
        self._preloader: Preloader | None = None
        self._next_night = None
        self._dreams = KnownDreams()
        self._is_first_frame = True

    def _load_chosen_night(self, elapsed_s: float) -> "Preloader | None":
        """None if a saved night was chosen and cannot be opened. The player has been told why."""
        from coven_rush.screens.night_succession import spec_of
        from coven_rush.screens.preloader import Preloader

        bedroom, look = self.bedroom, self._services.preferences.settings.look
        spec = self._next_night or spec_of(self.chooser, self.chooser.choice)
        preloader = self._preloader = self._preloader or Preloader(
            self._services.sprites, spec, look
        )
        if bedroom.continued_night is None:
            preloader.update(spec, look, elapsed_s, at_once=bedroom.scroll.is_chosen)
        elif not preloader.holds_saved_game:
            saved = self._autosaver.resume(bedroom.continued_night)
            if saved is None:
                self._reset(self._saved_nights(), suggest_continuing=True)
                return None
            self._dreams = KnownDreams(saved.dreams_seen)
            preloader.use_saved_game(saved.game, look)
        return preloader

    def _opener_for(self, preloader: "Preloader") -> "NightOpener":
        from coven_rush.screens.night_opening import NightOpener

        self._opener = self._opener or NightOpener(
            self._services,
            self._autosaver,
            preloader,
            bot=self._options.bot,
            dreams=self._dreams,
            on_events=self._on_events,
        )
        return self._opener
