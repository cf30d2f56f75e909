"""The scene `busiest-build`: the most that a witch can put on the screen, late in a night."""

from math import cos, sin, tau

from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import scene_setup
from coven_rush.rules.favours.offers import can_take, take_favour
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.tools.staged_scenes.night import stage_late
from coven_rush.tools.staged_scenes.staging import SceneSetup

QUESTS = ("beaver", "wolf", "salamander", "owl", "glow-worm")
FAVOURS = ("glitter-bomb", "confetti-cannon", "front-row", "reverb", "moth", "stag-beetle")
DUETS = ("vanishing-act", "paper-cyclone", "mailshot")
MOB = ("boar", "toad", "stoat") * 4
MOB_RING_M = 16.0
HEADLINER_AWAY_M = 26.0
UNTOUCHABLE_STEPS = 3600


def stage_busiest_build(game: Game) -> SceneSetup:
    """She throws at the last wave's headliner from the middle of a siege, and cannot be hit."""
    stage_late(game)
    witch = game.witches[0]
    witch.grace_until = game.steps + UNTOUCHABLE_STEPS
    for species in QUESTS:
        grant_buff(game, witch, scene_setup.species_or_stand_in(game, species))
    for name in FAVOURS + DUETS:
        while name in game.favours and can_take(game, witch, name):
            take_favour(game, witch, name)
    for index, wanted in enumerate(MOB):
        angle = tau * index / len(MOB)
        x, y = witch.x + MOB_RING_M * cos(angle), witch.y + MOB_RING_M * sin(angle)
        species = scene_setup.species_or_stand_in(game, wanted)
        scene_setup.add_creature(game, species, Level.ADULT, x, y, State.ENRAGED)
    headliner = game.headliners[-1].creature if game.headliners else None
    if headliner is not None:
        headliner.put_at(witch.x - HEADLINER_AWAY_M, witch.y)
    return SceneSetup(Controls(held=Button.THROW), warm_up_s=4.0, throws_at=headliner)
