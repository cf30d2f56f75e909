"""The scene of a fight with a headliner."""

from coven_rush.content.loading import suggest
from coven_rush.content.user_error import UserError
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.rules import scene_setup
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.tools.staged_scenes.staging import (
    SceneSetup,
    area_of_species,
    land_waves,
    put_witch,
)

WARNED_FRACTION = 0.75
"""Of its first pattern's warning, at the scene's first frame."""


def stage_headliner(game: Game, species: str) -> SceneSetup:
    """She meets it by the first soundsystem, as its second phase begins."""
    known = list(headliner_acts())
    if species not in known:
        raise UserError(f"There is no headliner called {species}. {suggest(species, known)}")
    area_of_species(game, species)  # Refuses an island that has none of them.
    if species not in game.acts:
        raise UserError(f"The {species} is not this island's headliner. Leave out --island.")
    land_waves(game, 1)
    system = game.soundsystems[-1]
    put_witch(game, system.x - 4, system.y - 22)
    headliner = scene_setup.wake_headliner(game, species, system)
    assert headliner is not None
    headliner.creature.put_at(system.x + 19, system.y - 18)
    headliner.entered, headliner.phase = True, 1
    headliner.enter(HeadlinerStage.PERFORMING, game.steps)
    first = headliner.act.patterns[headliner.act.phases[1].routines[0][0]]
    return SceneSetup(warm_up_s=first.warn_s * WARNED_FRACTION)
