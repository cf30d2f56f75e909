"""The first screen. It loads the night that is chosen in the bedroom, and then opens it."""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coven_rush.bots.registry import make_bot
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.seeds import random_seed
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.input.intent_builder import IntentBuilder
from coven_rush.rules.witch.hat import dress
from coven_rush.screens.bedroom_room_and_menus import Bedroom
from coven_rush.screens.night_screen import EventListener, NightScreen
from coven_rush.screens.preloader import Preloader
from coven_rush.screens.screen import Leave, Push, Screen, Services, Transition
from coven_rush.session.autosaver import Autosaver
from coven_rush.session.local_player import LocalPlayer
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.session import IntentSource, Session
from coven_rush.ui.bedroom.main_menu import BedroomExit
from coven_rush.ui.bedroom.saved_nights import SavedNightList
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.view.world_view import WorldView


@dataclass(frozen=True)
class LaunchOptions:
    """What the command line decides about the nights of one launch."""

    seed: int
    tunings: Mapping[str, Tuning]
    """The tuning of each pace, by the pace's name."""
    pace: str | None = None
    """None for the pace in the settings."""
    bot: str | None = None
    """With the name of a bot, the night starts as soon as it has loaded, and the bot plays it."""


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


class BedroomScreen(Screen):
    def __init__(
        self,
        services: Services,
        autosaver: Autosaver,
        options: LaunchOptions,
        on_events: EventListener = lambda events: None,
    ) -> None:
        self._services, self._autosaver, self._options = services, autosaver, options
        self._on_events = on_events
        self._has_shown_the_room = False
        self._is_first_frame = True
        self._reset(options.seed, options.pace or services.preferences.settings.pace)

    @property
    def loading(self) -> bool:
        """True until the scroll has opened, which gives time to read more art from the cache."""
        return self.bedroom.load_progress < 1 or not self.bedroom.scroll.is_open

    def update(self, elapsed_s: float, controls: Controls, viewport: Viewport) -> Transition | None:
        bedroom, services = self.bedroom, self._services
        bedroom.update(elapsed_s, Controls() if bedroom.exit else controls, viewport)
        if bedroom.exit is BedroomExit.QUIT:
            return Leave.QUIT
        canvas_size = services.preferences.hud_viewport(viewport).canvas_size
        if self._has_shown_the_room:
            # The sound process takes a core to start, and the room comes first.
            services.sound.update_at_home(self._sound_seed, bedroom.cues, bedroom.menu_responded)
            if self._preloader:
                self._preloader.prepare_scenery(canvas_size)
        self._has_shown_the_room |= services.sprites.baked.issuperset(bedroom.wanted_sheets())
        if self._is_first_frame:
            # This frame sets the workers baking the room, and the island is planned meanwhile.
            self._is_first_frame = False
            return None
        preloader = self._load_chosen_night(elapsed_s)
        if preloader is None:
            return None
        bedroom.load_progress = preloader.progress
        needs_no_cast = self._options.bot or bedroom.continued_night
        if bedroom.exit is BedroomExit.CAST or (needs_no_cast and bedroom.load_progress == 1):
            preloader.prepare_scenery(canvas_size, at_once=True)
            return Push(self._night_screen(preloader), on_close=self._prepare_another_night)
        return None

    def draw(self, viewport: Viewport) -> DrawList:
        return self.bedroom.draw(viewport)

    def wanted_sheets(self) -> Sequence[SheetKey]:
        later = self._preloader.wanted_sheets() if self._preloader else []
        return [*self.bedroom.wanted_sheets(), *later]

    def _prepare_another_night(self) -> None:
        gc.unfreeze()
        self._reset(random_seed(), self.bedroom.pace, suggest_continuing=False)

    def _reset(self, seed: int, pace: str, *, suggest_continuing: bool = True) -> None:
        services, options = self._services, self._options
        self._autosaver.leave_night()
        self._sound_seed = seed
        """Sets the musical key of the room's sounds, which should not change as a seed is typed."""
        saves = (
            None if options.bot else self._saved_night_list(suggest_continuing=suggest_continuing)
        )
        self.bedroom = Bedroom(
            services.sprites, services.preferences, seed, pace, saves, options.tunings.__getitem__
        )
        self._preloader: Preloader | None = None
        self._dreams = KnownDreams()
        self._is_first_frame = True

    def _saved_night_list(self, *, suggest_continuing: bool) -> SavedNightList:
        nights = self._autosaver.saved_nights()
        unfinished = [night for night in nights if not night.party_over]
        # A player whose latest night is over wants a new one, even if older ones are unfinished.
        suggested = suggest_continuing and unfinished[:1] == nights[:1]
        return SavedNightList(unfinished, self._autosaver.delete, suggested)

    def _load_chosen_night(self, elapsed_s: float) -> Preloader | None:
        """None if a saved night was chosen and cannot be opened. The player has been told why."""
        bedroom, look = self.bedroom, self._services.preferences.settings.look
        spec = NightSpec(bedroom.seed, self._options.tunings[bedroom.pace])
        preloader = self._preloader = self._preloader or Preloader(
            self._services.sprites, spec, look
        )
        if bedroom.continued_night is None:
            preloader.update(spec, look, elapsed_s, at_once=bedroom.scroll.is_chosen)
        elif not preloader.holds_saved_game:
            saved = self._autosaver.resume(bedroom.continued_night)
            if saved is None:
                self._reset(bedroom.seed, bedroom.pace)
                return None
            self._dreams = KnownDreams(saved.dreams_seen)
            preloader.use_saved_game(saved.game, look)
        return preloader

    def _night_screen(self, preloader: Preloader) -> NightScreen:
        services, bot = self._services, self._options.bot
        game, witch = preloader.game, preloader.witch
        dress(witch, hatted=services.preferences.settings.look.hat.shape != "none")
        # A session needs a source for every witch, though only the player's is given input.
        builders = [IntentBuilder(each) for each in game.witches]
        sources: list[IntentSource] = [
            make_bot(bot, builder.witch.id, game.island.seed) if bot else builder
            for builder in builders
        ]
        stepper = self._autosaver.begin_night(
            game, is_human=bot is None, dreams_seen=self._dreams.seen
        )
        player = LocalPlayer(
            Session(game, sources, stepper),
            builders[witch.id],
            WorldView(game, services.sprites, services.preferences.settings.look),
            services.preferences,
            teaching=bot is None,
            dreams=self._dreams,
        )
        night_screen = NightScreen(
            services,
            player,
            preloader.prefetcher,
            spectating=bot is not None,
            on_events=self._on_events,
            overlay=ScrollBurst(self.bedroom) if self.bedroom.scroll.has_burst else None,
        )
        # Every object made so far lasts the night, and scanning them for garbage drops frames.
        gc.freeze()
        return night_screen
