"""The game as a show: from her bedroom to a night, and back again for another."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from coven_rush.app.application import Theatre
from coven_rush.bots.registry import make_bot
from coven_rush.content.tuning.tuning import Tuning, load_tuning
from coven_rush.content.world.seeds import fresh_seed
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.vertex_layouts import SPRITE, joined
from coven_rush.input.controls import Controls
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.dressing import dress
from coven_rush.screens.bedroom import Bedroom
from coven_rush.screens.preloader import GameMaker, Order, Preparations
from coven_rush.session.autosaver import Keeper
from coven_rush.session.night import Night
from coven_rush.storage import exports
from coven_rush.ui.bedroom.night_options import Errand
from coven_rush.ui.bedroom.pace_descriptions import TuningOf
from coven_rush.ui.bedroom.saved_nights import Saves
from coven_rush.ui.menus.pause import Parting
from coven_rush.ui.night_queries import KnownDreams


class Evening:
    def __init__(
        self,
        theatre: Theatre,
        keeper: Keeper,
        make_game: GameMaker,
        listener: Callable[[list[Event]], None],
        *,
        seed: int,
        pace: str,
        bot: str | None = None,
        tuning_of: TuningOf = load_tuning,
    ) -> None:
        """With the name of a `bot`, she leaves her bedroom as soon as the night is ready."""
        self._theatre, self._make_game, self._listener = theatre, make_game, listener
        self._keeper, self._bot, self._tuning_of = keeper, bot, tuning_of
        self.night: Night | None = None
        self._has_shown_the_room = False
        self._go_to_bedroom(seed, pace)

    @property
    def over(self) -> bool:
        if self.night:
            return self.night.menus.parting is Parting.QUIT
        return self.bedroom.chosen is Errand.QUIT

    @property
    def loading(self) -> bool:
        """Until the scroll opens too, as there is time then to read more of a full cache."""
        return self.night is None and (self.bedroom.loaded < 1 or not self.bedroom.spell.is_open)

    @property
    def confines_pointer(self) -> bool:
        night = self.night
        return night is not None and self._bot is None and not night.menus.has_the_controls

    def advance(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        if self.night is None:
            self._get_ready(elapsed_s, controls, screen)
        elif self._bursting:
            self.bedroom.advance(elapsed_s, Controls(), screen)
        if self.night:
            events = self.night.advance(elapsed_s, controls, screen)
            self._theatre.sound.follow(self.night, events)
            if self._bot is None:
                self._theatre.devices.rumble(events)
            self._listener(events)
            if self.night.menus.parting is Parting.ANOTHER_NIGHT:
                gc.unfreeze()
                self._go_to_bedroom(fresh_seed(), self.bedroom.pace, for_a_new_night=True)

    def frame(self, screen: Screen) -> DrawList:
        if self.night is None:
            return self.bedroom.frame(screen)
        frame = self.night.frame(screen)
        if self._bursting:
            return replace(frame, hud=joined([frame.hud, self.bedroom.veil(screen)], SPRITE))
        return frame

    def wishes(self) -> Sequence[SheetKey]:
        later = self._preparations.sheets() if self._preparations else []
        return later if self.night else [*self.bedroom.wishes(), *later]

    @property
    def _bursting(self) -> bool:
        return self.bedroom.spell.has_burst and not self.bedroom.spell.is_spent

    @property
    def _order(self) -> Order:
        look = self._theatre.preferences.settings.look
        return Order(self.bedroom.seed, self.bedroom.pace, look)

    def _go_to_bedroom(self, seed: int, pace: str, *, for_a_new_night: bool = False) -> None:
        book, self.night = self._theatre.book, None
        self._keeper.leave_night()
        self._first_seed = seed
        """Sets the key of the room's sounds, which should not change as a seed is typed."""
        saved = None if self._bot else self._saves(for_a_new_night=for_a_new_night)
        self.bedroom = Bedroom(book, self._theatre.preferences, seed, pace, saved, self._tuning_of)
        self._preparations: Preparations | None = None
        self._dreams = KnownDreams()
        self._has_opened = False

    def _saves(self, *, for_a_new_night: bool) -> Saves:
        nights = self._keeper.saved_nights()
        unfinished = [night for night in nights if not night.party_over]
        # Someone who finished her last night has come for a new one, whatever she left before it.
        suggested = not for_a_new_night and unfinished[:1] == nights[:1]
        return Saves(unfinished, self._keeper.delete, suggested)

    def _get_ready(self, elapsed_s: float, controls: Controls, screen: Screen) -> None:
        bedroom = self.bedroom
        bedroom.advance(elapsed_s, Controls() if bedroom.chosen else controls, screen)
        picture = self._theatre.preferences.hud_screen(screen).picture
        if self._has_shown_the_room:
            # The sound process takes a core to start, and the room comes first.
            self._theatre.sound.stay_home(self._first_seed, bedroom.cues, bedroom.ticked)
            if self._preparations:
                self._preparations.lay_out(picture)
        self._has_shown_the_room |= self._theatre.book.baked.issuperset(bedroom.wishes())
        if not self._has_opened:
            # The first frame sets the workers baking the room, and the island is planned meanwhile.
            self._has_opened = True
            return
        if self._preparations is None:
            self._preparations = Preparations(self._theatre.book, self._make_game, self._order)
        preparations, continued = self._preparations, bedroom.continued
        if continued is None:
            preparations.follow(self._order, elapsed_s, at_once=bedroom.spell.is_chosen)
        elif not preparations.is_taken_up:
            saved = self._keeper.resume(continued)
            if saved is None:
                # The keeper has said why not.
                self._go_to_bedroom(bedroom.seed, bedroom.pace)
                return
            self._dreams = KnownDreams(saved.dreams_seen)
            preparations.take_up(saved.game, self._order.look)
        bedroom.loaded = preparations.loaded
        if bedroom.chosen is Errand.CAST or ((self._bot or continued) and bedroom.loaded == 1):
            preparations.lay_out(picture, at_once=True)
            self._begin_night(preparations.game)

    def _begin_night(self, game: Game) -> None:
        preferences = self._theatre.preferences
        dress(game.witches[0], hatted=preferences.settings.look.hat.shape != "none")
        bot = None if self._bot is None else make_bot(self._bot, 0, game.island.seed)
        stepper = self._keeper.stepper_for(game, hers=bot is None, dreams_seen=self._dreams.seen)
        self.night = Night(
            game,
            self._theatre.book,
            bot,
            preferences=preferences,
            stepper=stepper,
            dreams=self._dreams,
        )
        self.night.menus.keep_tuning = partial(self._keep_tuning, game.island.seed)
        # All that there is by now lasts the night, and a search of it for garbage drops frames.
        gc.freeze()

    def _keep_tuning(self, seed: int, tuning: Tuning) -> None:
        display = self._theatre.preferences.settings.display
        self._theatre.keep("tuning file", lambda: exports.keep_tuning(tuning, seed, display))
