"""Going ahead along the line, to win each area over before a wave can enrage it."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.guards import gather, might, might_wanted
from coven_rush.bots.errands.inviting import court
from coven_rush.bots.errands.sigils import lower
from coven_rush.bots.errands.travel import draw_near
from coven_rush.bots.errands.waiting import hover
from coven_rush.bots.memory import OVERLOOK_M
from coven_rush.rules.clock import seconds_in
from coven_rush.rules.island.land import Area
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import Creature

# It works this far ahead, and goes back to a stone that has had time to gain two more creatures.
FORESIGHT_WAVES: Final = 3
REVISIT_WAVES: Final = 4
# Those born at a wave have run in from out of sight by this time.
SETTLING_S: Final = 10.0
# In choosing whom to invite, a letter still needed counts as much as this distance.
METRES_PER_LETTER: Final = 6.0


def win_next_stone(player: Player, band: float) -> Errand | None:
    """`band` is the might that she likes to keep with her."""
    return _win_soonest(player, waves=1, every=1, band=band)


def win_later_stone(player: Player, band: float) -> Errand | None:
    return _win_soonest(player, FORESIGHT_WAVES, REVISIT_WAVES, band)


def _win_soonest(player: Player, waves: int, every: int, band: float) -> Errand | None:
    """The soonest of the next waves' stones that she has not won within `every` waves."""
    for area in player.eyes.stones_ahead(waves):
        if player.memory.waves_since_won(area) >= every:
            return _win(player, area, band)
    return None


def _win(player: Player, area: Area, band: float) -> Errand:
    game = player.game
    yield from draw_near(player, area.stone, OVERLOOK_M)
    yield from invite_all(player, area, band)
    imminent = area.id in next_areas(game)
    while imminent and game.waves > 0 and seconds_in(game.countdown_gone) < SETTLING_S:
        yield from hover(player)
        yield from invite_all(player, area, band)
    # The fight may have led her out of sight of some.
    yield from draw_near(player, area.stone, OVERLOOK_M)
    if all(stranger.dazed for stranger in player.eyes.strangers(area)):
        player.memory.won_at_wave[area.id] = game.waves
    if band > 0.0:
        yield from gather(player, area, leave=might_wanted(game, area), band=band)


def invite_all(player: Player, area: Area, band: float) -> Errand:
    """Its wild fighters, in the order that is quickest."""
    wanted = might_wanted(player.game, area) + band
    strangers = _worth_inviting(player, area, wanted)
    while strangers:
        court(player, area, min(strangers, key=lambda stranger: _effort(player, stranger)))
        _shed_load(player)
        yield
        strangers = _worth_inviting(player, area, wanted)


def _worth_inviting(player: Player, area: Area, wanted: float) -> list[Creature]:
    """The dazed will run off by themselves, so they can wait, or go if she has friends enough."""
    strangers = player.eyes.strangers(area)
    standing = [stranger for stranger in strangers if not stranger.dazed or stranger.meter > 0.0]
    if standing or not strangers:
        return standing
    hers = [one for one in player.eyes.near if one.witch == player.witch.id]
    return strangers if might(player.game, player.eyes.friends(area) + hers) < wanted else []


def _shed_load(player: Player) -> None:
    """Her band fights as well from its runes, and she cannot dodge while it drags at her."""
    witch = player.witch
    fighters = [creature for creature in witch.stack if creature.breed.fights]
    heavy = might(player.game, fighters) > player.game.tuning.load.free_weight
    if heavy and player.eyes.threats():
        lower(player, fighters[-1])


def _effort(player: Player, stranger: Creature) -> float:
    away = player.witch.gap_to(stranger)
    return stranger.breed.letters - stranger.meter + away / METRES_PER_LETTER
