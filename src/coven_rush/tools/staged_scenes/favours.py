"""The scene `favours`: an offer of a duet, a next rank, and a favour that opens another duet."""

from coven_rush.content.user_error import UserError
from coven_rush.rules.favours.offers import CARDS, can_take, take_favour
from coven_rush.rules.state.game import Game
from coven_rush.tools.staged_scenes.staging import (
    POSSE,
    SceneSetup,
    give_posse,
    land_waves,
    put_witch,
    wait,
)

WAVES = 3
SOUTH_OF_STONE_M = 14.0


def stage_favours(game: Game) -> SceneSetup:
    if not game.tuning.favours.enabled:
        raise UserError("This pace has no favours. Use --pace rush, or leave --pace out.")
    if game.tour and game.tour.kit.unwon_favours:
        raise UserError(
            "This scene needs the favours that the Tour gives as prizes. Use --pace rush."
        )
    witch, stone = game.witches[0], game.island.areas[game.island.route[WAVES]].stone
    put_witch(game, stone.x, stone.y - SOUTH_OF_STONE_M)
    land_waves(game, WAVES)
    give_posse(game, POSSE)
    wait(game, 1.0)
    duets = [name for name, favour in game.favours.items() if favour.parents]
    first, second = game.favours[duets[0]].parents
    held, missing = game.favours[duets[-1]].parents
    for name in (first, second, second, held):
        take_favour(game, witch, name)
    wanted = dict.fromkeys([second, duets[0], missing, *game.favours])
    witch.offer = [name for name in wanted if can_take(game, witch, name)][:CARDS]
    game.party_level = witch.offers_made = sum(witch.favours.values()) + 1
    return SceneSetup(shows_offer=True)
