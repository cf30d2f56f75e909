"""The scene that shows a stone's forecast, and a new friend's name."""

from coven_rush.rules import scene_setup
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.tools.staged_scenes.staging import (
    SceneSetup,
    add_friend,
    give_posse,
    land_waves,
    put_witch,
)

WAVES = 5
GUARDS = (("wolf", Level.ADULT), ("hare", Level.YOUNG))


def stage_forecast(game: Game) -> SceneSetup:
    """She has invited the next stone's natives and posted two guards, and leashes another."""
    land_waves(game, min(WAVES, len(game.island.route) // len(game.witches) - 1))
    area = game.island.areas[game.island.route[len(game.soundsystems)]]
    witch, x, y = game.witches[0], area.stone.x, area.stone.y
    put_witch(game, x - 12, y - 4)
    for creature in game.creatures:
        if creature.area == area.id and creature.level is not Level.LEGEND:
            creature.state = State.HAPPY
    give_posse(game, GUARDS)
    for rank in range(len(GUARDS)):
        scene_setup.place_sigil(game, witch, x + 7 + 5 * rank, y - 6)
    scene_setup.leash(game, witch, add_friend(game, "fox", Level.YOUNG, x - 16, y - 5))
    return SceneSetup(camera_at=(x - 4, y + 4))
