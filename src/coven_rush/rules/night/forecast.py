"""Whether each of the next stones will hold if no witch does any more for it, and why."""

from enum import StrEnum
from typing import Final

from coven_rush.rules.combat.blows import trait_factor
from coven_rush.rules.events import NOBODY
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.night.siege_model import SiegeFighter, stone_holds
from coven_rush.rules.night.siege_sides import SiegeSides, apply_favours, enlist_natives
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game

# A stone will hold if its guards win even at the first share of their harm, and will fall if they
# lose even at the second. Real fights stray that far from the model.
BAD_LUCK: Final = 0.75
GOOD_LUCK: Final = 1.35
# A side with a share of its harm under this, for the other's traits, is a poor match for it.
POOR_MATCH_SHARE: Final = 0.7


class ForecastVerdict(StrEnum):
    """The values are public: `sim --events` writes them."""

    HOLD = "hold"
    CLOSE = "close"
    FALL = "fall"


class ForecastReason(StrEnum):
    """`data/hud/forecast.toml` has the words for each."""

    HEADLINER = "headliner"
    NO_FOES = "no_foes"
    NO_GUARDS = "no_guards"
    KIN = "kin"
    TRAVELLER = "traveller"
    FLIERS = "fliers"
    ARMOUR = "armour"
    GIANT = "giant"
    FAVOURS = "favours"
    STRONGER = "stronger"
    OUTMATCHED = "outmatched"
    NUMBERS = "numbers"


class Forecast:
    def __init__(self, sides: SiegeSides, verdict: ForecastVerdict, reason: ForecastReason) -> None:
        self.area = sides.area.id
        self.wave = sides.wave
        self.verdict = verdict
        self.reason = reason
        self.guards = len(_fighters(sides))
        self.besiegers = len(sides.besiegers)
        self.traveller = sides.traveller  # The guard who has farthest to come, or NOBODY.
        self.arrives_in_s = sides.travel_s


def forecast_stones(game: Game, count: int, next_wave_in_s: float) -> list[Forecast]:
    """For the route's next `count` stones, in their order. It changes nothing in the game."""
    taken = len(game.soundsystems)
    sieges: list[SiegeSides] = []
    for rank, area in enumerate(game.island.route[taken : taken + count]):
        waves_later = rank // len(game.witches)
        wave_in_s = next_wave_in_s + waves_later * game.tuning.waves.interval_s
        wave = game.waves + 1 + waves_later
        sieges.append(SiegeSides(game, game.island.areas[area], wave, wave_in_s))
    enlist_natives(game, sieges)
    for sides in sieges:
        apply_favours(game, sides)
    return [_judge(game, sides) for sides in sieges]


def _judge(game: Game, sides: SiegeSides) -> Forecast:
    if _draws_headliner(game, sides):
        return Forecast(sides, ForecastVerdict.FALL, ForecastReason.HEADLINER)
    if not sides.besiegers:
        return Forecast(sides, ForecastVerdict.HOLD, ForecastReason.NO_FOES)
    # A happy legend shoots at whichever siege is nearest to it, so it cannot be counted on.
    sure = [guard for guard in sides.guards if guard.breed.level is not Level.LEGEND]
    if stone_holds(game, sure, sides.besiegers, BAD_LUCK):
        return Forecast(sides, ForecastVerdict.HOLD, _strength(sides))
    may_hold = stone_holds(game, sides.guards, sides.besiegers, GOOD_LUCK)
    verdict = ForecastVerdict.CLOSE if may_hold else ForecastVerdict.FALL
    return Forecast(sides, verdict, _weakness(game, sides, verdict))


def _draws_headliner(game: Game, sides: SiegeSides) -> bool:
    """It marches on the last of its wave's stones, and only a witch can win it over."""
    route = game.island.route
    taken = len(game.soundsystems) + (sides.wave - game.waves) * len(game.witches)
    last = route[min(taken, len(route)) - 1]
    return sides.area.id == last and headliner_of_wave(game, sides.wave) is not None


def _strength(sides: SiegeSides) -> ForecastReason:
    guards = _fighters(sides)
    if sides.traveller != NOBODY:
        return ForecastReason.TRAVELLER
    if not all(any(guard.can_fight(foe) for guard in guards) for foe in sides.besiegers):
        return ForecastReason.FAVOURS  # Nothing else could account for it.
    return ForecastReason.NUMBERS if len(guards) > len(sides.besiegers) else ForecastReason.STRONGER


def _weakness(game: Game, sides: SiegeSides, verdict: ForecastVerdict) -> ForecastReason:
    """What she would do best to mend, at a stone that is not safe."""
    guards, besiegers = _fighters(sides), sides.besiegers
    giant = any(guard.breed.level is Level.LEGEND for guard in sides.guards)
    if giant and verdict is ForecastVerdict.CLOSE:
        return ForecastReason.GIANT
    if not guards:
        return ForecastReason.NO_GUARDS
    for besieger in besiegers:
        kin = [guard for guard in guards if not guard.can_fight(besieger)]
        if 2 * len(kin) > len(guards):
            return ForecastReason.KIN
    if sides.travel_s > sides.wave_in_s:
        return ForecastReason.TRAVELLER
    for besieger in besiegers:
        if _share_of_harm(game, guards, besieger) < POOR_MATCH_SHARE:
            return ForecastReason.FLIERS if besieger.breed.flier else ForecastReason.ARMOUR
    outmatched = verdict is ForecastVerdict.FALL and len(guards) >= len(besiegers)
    return ForecastReason.OUTMATCHED if outmatched else ForecastReason.NUMBERS


def _fighters(sides: SiegeSides) -> list[SiegeFighter]:
    return [guard for guard in sides.guards if guard.breed.fights]


def _share_of_harm(game: Game, guards: list[SiegeFighter], besieger: SiegeFighter) -> float:
    """How much of the guards' harm gets past the besieger's traits."""
    total = 0.0
    for guard in guards:
        total += trait_factor(game, guard.breed.weapon, besieger.breed)
    return total / len(guards)
