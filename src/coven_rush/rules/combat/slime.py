"""The trail that some creatures leave as they fight."""

from math import inf
from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.combat.blows import slow
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.creatures.spatial_grid import CreatureGrid
from coven_rush.rules.maths import length
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import SlimePatch

CELL_M: Final = 16.0
# No fighter's body is wider than this, so a search this far past a patch finds all who touch it.
WIDEST_M: Final = 4.0


def leave_slime(game: Game, creature: Creature, target: Body) -> None:
    """Drops a patch each time the creature walks a patch's radius, so that they form a trail."""
    fights = game.tuning.fights
    spacing = creature.breed.weapon.radius
    stride = length(creature.velocity_x, creature.velocity_y) * STEP_S
    passed_one = int((creature.walked + stride) / spacing) > int(creature.walked / spacing)
    if passed_one and creature.gap_to(target) < fights.notice_m:
        dries_at = game.steps + steps_in(fights.slime_s)
        game.patches.append(SlimePatch(creature.id, creature.x, creature.y, dries_at))


def mire(game: Game) -> None:
    """Slime slows the foes who stand in it, until it dries."""
    if not game.patches:
        return
    game.patches = [patch for patch in game.patches if game.steps < patch.dries_at]
    grid = _near_slime(game)
    for patch in game.patches:
        maker = game.creatures[patch.creature]
        weapon = maker.breed.weapon
        near = grid.around(patch.x, patch.y, weapon.radius + WIDEST_M)
        bodies: list[Body] = [*game.witches, *near]
        for body in bodies:
            inside = body.distance_to(patch.x, patch.y) < weapon.radius + body.radius
            if inside and may_attack(game, maker, body):
                slow(game, weapon, body)


def _near_slime(game: Game) -> CreatureGrid:
    """A grid of only the creatures in the box round all the patches, as few fights have any."""
    west = south = inf
    east = north = -inf
    for patch in game.patches:
        # With a cell to spare, which is the most that `around` looks beyond its reach.
        reach = game.creatures[patch.creature].breed.weapon.radius + WIDEST_M + CELL_M
        west, east = min(west, patch.x - reach), max(east, patch.x + reach)
        south, north = min(south, patch.y - reach), max(north, patch.y + reach)
    grid = CreatureGrid(CELL_M)
    for creature in game.wary:
        if west <= creature.x <= east and south <= creature.y <= north:
            grid.add(creature)
    return grid
