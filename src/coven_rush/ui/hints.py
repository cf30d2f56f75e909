"""One quiet line that says what is worth doing next, and the way to her first friend."""

from typing import NamedTuple

from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.ui.prompts import spoken

THROWING_M = 34.0
LOOK_EVERY_STEPS = 20
TIP_S = 7.0
FORECAST_SHARES = (0.15, 0.5)
# Each is shown once, when its event first happens.
TIPS = {
    EventKind.WITCH_HIT: "Keep off the red marks. The *right button* blinks through any blow",
    EventKind.SIGIL_PLACED: "Kin won't fight kin, so guard each stone with another species",
    EventKind.BERRY_EATEN: "Berries heal your friends, and enough of them raise a level",
    EventKind.RELIC_TAKEN: "A relic put down in a legend's circle wins it over. *Q* cycles",
    EventKind.LETTER_STOPPED: "The enraged cannot be invited. Your friends must see them off",
}


class Hint(NamedTuple):
    words: str = ""
    toward: Creature | None = None


class Hints:
    def __init__(self) -> None:
        self._done: set[EventKind] = set()
        self._hint = Hint()
        self._tip, self._tip_at = "", NEVER
        self._looked_at = -LOOK_EVERY_STEPS

    def notice(self, events: list[Event], game: Game) -> None:
        for kind in (event.kind for event in events):
            if kind in TIPS and kind not in self._done:
                self._tip, self._tip_at = TIPS[kind], game.steps
            self._done.add(kind)

    def hint(self, game: Game) -> Hint:
        if game.steps - self._looked_at >= LOOK_EVERY_STEPS:
            self._hint, self._looked_at = self._choose(game), game.steps
        return self._hint

    def _choose(self, game: Game) -> Hint:
        witch = game.witches[0]
        if witch.phase is Phase.AT_DECKS:
            return Hint("*W A S D* to fly")
        if game.party_over or witch.phase in (Phase.WAITING, Phase.CASTING, Phase.KNOCKED_OUT):
            return Hint()
        if witch.held & Button.HURRY and not game.hurrying:
            return Hint("No hurrying while anyone is enraged or on the way, or time is slowed")
        if game.seconds_since(self._tip_at) < TIP_S:
            return Hint(self._tip)
        if game.waves == 0 and EventKind.SIGIL_PLACED not in self._done:
            return self._lesson(game)
        if game.waves == 0:
            if ley_line.lit_beacons(game):
                return Hint("The first beacon is lit. Leave guards there before the wave lands")
            return Hint("Gather friends for the first wave, or hold *H* to hurry the night")
        return Hint(_forecast(game))

    def _lesson(self, game: Game) -> Hint:
        witch = game.witches[0]
        if witch.stack:
            return Hint("Friends guard the place where you leave them: *E* puts a sigil down")
        friend = _nearest(game, State.HAPPY)
        animal = friend or _nearest(game, State.WILD)
        if animal is None:
            return Hint()
        if witch.distance_to(animal.x, animal.y) > THROWING_M:
            how = "*Space* rises over the treetops. " if witch.on_ground else ""
            return Hint(f"{how}Follow the heart to an animal", animal)
        if not witch.on_ground:
            return Hint("*Space* to land", animal)
        if friend:
            return Hint("A new friend! Go close and press *E* to leash it", animal)
        return Hint("Hold the *left button* to throw invitations. The *right* blinks", animal)


def _forecast(game: Game) -> str:
    """Who will gatecrash the next wave, while there is still time to post guards."""
    if not FORECAST_SHARES[0] < ley_line.countdown_share(game) < FORECAST_SHARES[1]:
        return ""
    bands = foresee_gatecrashers(game, game.waves + 1, next_areas(game))
    if not bands:
        return ""
    species = spoken(game.island.areas[bands[0].origin].species)
    return f"Gatecrashers at the next wave: *{len(bands[0].levels)} x {species}*"


def _nearest(game: Game, state: State) -> Creature | None:
    witch = game.witches[0]
    about = [
        creature
        for creature in game.creatures
        if creature.state is state and creature.level is not Level.LEGEND and not creature.leaving
    ]
    return min(about, key=lambda each: witch.distance_to(each.x, each.y), default=None)
