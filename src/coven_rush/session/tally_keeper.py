"""Watches a night that a person plays, and credits it to her profile."""

from collections.abc import Sequence
from functools import partial
from secrets import token_hex

from msgspec.structs import replace

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.tour.crediting import with_night
from coven_rush.content.tour.feats import LifetimeCounter, NightCounter
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tour.night_credit import MAX_COUNT, GuestBookEntry, NightCredit
from coven_rush.content.tour.night_tally import FinalScore, Mode, NightTally
from coven_rush.content.tour.night_tuning import same_but_for_assists, shipped_kind
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.score import total_score

TallyCounter = LifetimeCounter | NightCounter

ID_BYTES = 8
NARROW_RESCUE_HEALTH_SHARE = 0.5

COUNTED_EVENTS: dict[EventKind, TallyCounter] = {
    EventKind.INVITED: "guests",
    EventKind.WON_BACK: "guests",
    EventKind.LET_IN: "guests",
    EventKind.WAVE: "waves",
    EventKind.WITCH_HIT: "hits",
    EventKind.CLOSE_CALL: "close-calls",
    EventKind.LETTER_DOUBLED: "letters-doubled",
    EventKind.FAVOUR_TAKEN: "favours",
    EventKind.SIEGE_BROKEN: "sieges-broken",
    EventKind.QUEST_DONE: "dreams",
    EventKind.RELIC_GIVEN: "relics",
}
SIGNING_EVENTS = {
    EventKind.INVITED,
    EventKind.WON_BACK,
    EventKind.LET_IN,
    EventKind.QUEST_DONE,
    EventKind.LEGEND_HAPPY,
    EventKind.HEADLINER_WON,
}
"""Their subject signs the guest book."""
PACE_WAVE_COUNTERS: dict[Mode | None, NightCounter] = {
    "rush": "rush-wave",
    "classic": "classic-wave",
}

OWN_TUNING = "A night with changed tuning earns nothing"
RETUNED = "Nothing counts after the tuning was changed"
OLDER_TUNING = "A night from an older release earns only its guests"
WAS_BOTS = "A bot began this night, so its score is not kept"


def new_tally() -> NightTally:
    return NightTally(token_hex(ID_BYTES))


def tally_after_bots(game: Game) -> NightTally:
    """For a save that `sim` made. However often she starts from it, it is the same night."""
    return NightTally(fingerprint(game), was_bots=True)


class TallyKeeper:
    def __init__(self, game: Game, tally: NightTally, profiles: ProfileStore) -> None:
        self.profiles = profiles
        self._game, self._id, self._was_bots = game, tally.id, tally.was_bots
        # A later release may ship other figures, and a night that began fairly stays so.
        self._mode = tally.mode or _shipped_mode(game)
        self._is_retuned, self._is_older = tally.is_retuned, tally.is_older
        self._tuning = game.first_tuning
        """The last that was checked."""
        self._counters = dict(tally.counters)
        self._guests = dict.fromkeys(tally.guests)
        self._won_back = tally.won_back_by_latest_drop
        self._final_score = tally.final_score
        self.update([])
        # An older save has no list of her guests, but does know her friends.
        if self._is_older and not self._is_retuned:
            for friend in game.friends:
                self._sign(game.creatures[friend])

    def credit(self) -> NightCredit:
        """Adds the night as it stands to the profile, and returns all that it has won."""
        if self._mode is None and not self._is_older:
            return NightCredit(reason=OWN_TUNING)
        self.profiles.update(partial(with_night, tally=self.tally(), tour=self._game.tour))
        return replace(self.profiles.profile.night(self._id).credit, reason=self._reason())

    def tally(self) -> NightTally:
        """It shares nothing that changes, so any thread may read it."""
        return NightTally(
            id=self._id,
            mode=self._mode,
            is_retuned=self._is_retuned,
            was_bots=self._was_bots,
            is_older=self._is_older,
            counters=dict(self._counters),
            guests=tuple(self._guests),
            won_back_by_latest_drop=self._won_back,
            final_score=self._final_score,
        )

    def update(self, events: Sequence[Event]) -> None:
        """Call it after every step."""
        game = self._game
        if game.tuning is not self._tuning:
            self._tuning = game.tuning
            self._is_retuned |= not same_but_for_assists(game.tuning, game.first_tuning)
        if self._is_retuned:
            return
        for event in events:
            if event.kind in SIGNING_EVENTS or _raises_a_friend(game, event):
                self._sign(game.creatures[event.subject])
        if self._mode is None:
            return
        for event in events:
            self._count(event)
        if self._final_score is None and game.outcome is not Outcome.RUNNING and not self._was_bots:
            self._count_the_end()

    def _reason(self) -> str:
        if self._is_retuned:
            return RETUNED
        # There is no telling that release's figures from a player's own.
        if self._mode is None:
            return OLDER_TUNING
        return WAS_BOTS if self._was_bots else self.profiles.unsaved_reason

    def _count(self, event: Event) -> None:
        game, kind = self._game, event.kind
        if counter := COUNTED_EVENTS.get(kind):
            self._add(counter)
        match kind:
            case EventKind.LEVEL_UP if _raises_a_friend(game, event):
                self._add("friends-raised")
            case EventKind.DROP:
                self._won_back = 0
            case EventKind.WON_BACK:
                self._won_back += 1
                self._reach("won-back-by-a-drop", self._won_back)
            case EventKind.SIEGE_BROKEN if self._is_half_broken(event.subject):
                self._add("narrow-rescues")
            case EventKind.WAVE:
                self._count_wave()
            # Her stack and her guards may be of a bot's making.
            case EventKind.LEASHED | EventKind.SIGIL_TAKEN if not self._was_bots:
                self._reach("friends-led", max(len(witch.stack) for witch in game.witches))
            case EventKind.SIGIL_PLACED if not self._was_bots:
                self._reach("guards-posted", len(game.runes))

    def _count_wave(self) -> None:
        if self._game.hurrying:
            self._add("waves-hurried")
        if not self._was_bots and (counter := PACE_WAVE_COUNTERS.get(self._mode)):
            self._reach(counter, self._game.waves)

    def _count_the_end(self) -> None:
        game = self._game
        self._final_score = FinalScore(total_score(NightEnd.of(game)), game.stars)
        if game.stars and all(witch.hit_at == NEVER for witch in game.witches):
            self._add("won-unhurt")
        if game.stars and game.tour and game.tour.daily:
            self._add("daily-won")

    def _is_half_broken(self, soundsystem: int) -> bool:
        system = next(each for each in self._game.soundsystems if each.id == soundsystem)
        return system.health <= system.full_health * NARROW_RESCUE_HEALTH_SHARE

    def _add(self, counter: TallyCounter) -> None:
        self._counters[counter] = min(MAX_COUNT, self._counters.get(counter, 0) + 1)

    def _reach(self, counter: NightCounter, figure: int) -> None:
        self._counters[counter] = max(self._counters.get(counter, 0), figure)

    def _sign(self, creature: Creature) -> None:
        species = self._game.species[creature.breed.species]
        self._guests.setdefault(GuestBookEntry(species, LEVELS[creature.level]))


def _raises_a_friend(game: Game, event: Event) -> bool:
    """On some islands the wild grow on berries too."""
    return event.kind is EventKind.LEVEL_UP and game.creatures[event.subject].state is State.LEASHED


def _shipped_mode(game: Game) -> Mode | None:
    kind = shipped_kind(game.tour, game.first_tuning)
    return "tour" if isinstance(kind, TourNight) else kind
