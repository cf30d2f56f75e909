"""How a bot keeps out of harm's way while it throws."""

from typing import Final

from coven_rush.bots.hands import Hands
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import clamp, direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature

THROWING_GAP_M: Final = 14.0
WARY_M: Final = 16.0
# It circles no farther than this from the stone, so that the fight stays in the area.
ARENA_M: Final = 45.0
# It blinks when a blow is about to land within this of her.
FLINCH_M: Final = 2.5
FLINCH_S: Final = 0.15


def circle(hands: Hands, target: Body, near: list[Creature], stone: Point, turn: float) -> None:
    """Goes round the target at throwing distance, giving hunters room. `turn` is 1 or -1."""
    witch = hands.witch
    in_x, in_y = direction(target.x - witch.x, target.y - witch.y)
    closing = clamp((witch.gap_to(target) - THROWING_GAP_M) / THROWING_GAP_M * 2.0, -1.0, 2.0)
    east = in_x * closing - in_y * turn
    north = in_y * closing + in_x * turn
    for creature in near:
        crowding = 1.0 - witch.gap_to(creature) / WARY_M
        if crowding > 0.0 and creature.quarry is witch:
            away_x, away_y = direction(witch.x - creature.x, witch.y - creature.y)
            east += away_x * crowding * 2.0
            north += away_y * crowding * 2.0
    strayed = witch.distance_to(stone.x, stone.y) / ARENA_M - 1.0
    if strayed > 0.0:
        back_x, back_y = direction(stone.x - witch.x, stone.y - witch.y)
        east += back_x * strayed * 3.0
        north += back_y * strayed * 3.0
    hands.move(east, north)


def flinch(hands: Hands, near: list[Creature]) -> None:
    """Blinks out from under a lunge or a shot."""
    game, witch = hands.game, hands.witch
    blows: list[Body] = [creature for creature in near if creature.activity is Activity.LUNGE]
    blows.extend(game.shots)
    for blow in blows:
        soon_x = blow.x + (blow.velocity_x - witch.velocity_x) * FLINCH_S
        soon_y = blow.y + (blow.velocity_y - witch.velocity_y) * FLINCH_S
        close = witch.distance_to(soon_x, soon_y) < FLINCH_M + blow.radius
        if close and may_attack(game, game.creatures[blow.id], witch):
            hands.tap(Button.BLINK)
