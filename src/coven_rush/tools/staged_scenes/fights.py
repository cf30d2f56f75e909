"""Scenes of her own fighting on Rush: the drop, and a duel with any species."""

from math import cos, sin, tau

from coven_rush.content.user_error import UserError
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Intent
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.rules.witch.bass_drop import cue_drop
from coven_rush.tools.staged_scenes.staging import (
    POSSE,
    SceneSetup,
    area_of_species,
    give_posse,
    land_waves,
    put_witch,
)

MOB = (Level.ADULT, Level.YOUNG, Level.YOUNG, Level.YOUNG, Level.ADULT, Level.YOUNG)
MOB_RING_M = 12.5
RING_SPREAD_S = 0.4
"""From the bass to the scene's first frame, by when the ring is at its widest."""
MAX_DUEL_S = 20.0


def stage_drop(game: Game) -> SceneSetup:
    """She drops in the middle of a siege."""
    if not game.tuning.drop.enabled:
        raise UserError("The drop is switched off in this tuning. Leave out --pace, or use rush.")
    area, witch = game.island.areas[game.island.route[0]], game.witches[0]
    land_waves(game, 1)
    put_witch(game, area.stone.x + 16, area.stone.y - 13)
    give_posse(game, POSSE[:2])
    for index, level in enumerate(MOB):
        angle = tau * index / len(MOB)
        x, y = witch.x + MOB_RING_M * cos(angle), witch.y + MOB_RING_M * sin(angle)
        scene_setup.add_creature(game, area.species, level, x, y, State.ENRAGED)
    witch.hype = 1.0
    cue_drop(game, witch)
    return SceneSetup(warm_up_s=game.tuning.drop.breath_s + RING_SPREAD_S)


def stage_duel(game: Game, species: str) -> SceneSetup:
    """A wild young one sets on her with any kin nearby. The scene starts in its first opening."""
    stone, witch = area_of_species(game, species).stone, game.witches[0]
    put_witch(game, stone.x - 12, stone.y - 8)
    land_waves(game, 0)
    attacker = scene_setup.add_creature(game, species, Level.YOUNG, witch.x + 14, witch.y - 3)
    awaited = Activity.OPEN if game.tuning.openings.enabled else Activity.WIND_UP
    # She stands still, and must not be knocked out before the picture is taken.
    witch.grace_until = give_up_at = game.steps + steps_in(MAX_DUEL_S)
    while attacker.activity is not awaited and game.steps < give_up_at:
        step(game, [Intent()])
    between = ((witch.x + attacker.x) / 2, (witch.y + attacker.y) / 2)
    return SceneSetup(warm_up_s=0.2, camera_at=between)
