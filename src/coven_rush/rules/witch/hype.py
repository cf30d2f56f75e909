"""Hype, which fills with throws that land and with close calls, and pays for the drop."""

from coven_rush.rules.combat.marks import aim_is_fixed, live_beams, warnings
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.creature import Activity
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def add_hype(game: Game, witch: Witch, fraction: float) -> None:
    """She earns none near the entranced, so that no trance can last for ever."""
    if game.tuning.drop.enabled and witch.hype < 1.0 and not entranced_near(game, witch):
        fill_hype(game, witch, fraction)


def entranced_near(game: Game, witch: Witch) -> bool:
    reach = game.tuning.drop.hush_m
    for creature in game.wary:
        if creature.activity is Activity.ENTRANCED and witch.gap_to(creature) < reach:
            return True
    return False


def fill_hype(game: Game, witch: Witch, fraction: float) -> None:
    if not game.tuning.drop.enabled or witch.hype >= 1.0:
        return
    witch.hype = min(1.0, witch.hype + fraction * (1.0 + witch.modifiers.hype_gain))
    if witch.hype == 1.0:
        game.emit(EventKind.HYPE_FULL, witch)


def reward_close_call(game: Game, witch: Witch, to_x: float, to_y: float) -> None:
    """She is about to blink to a place. That is a close call if a blow is upon her way there."""
    if not game.tuning.drop.enabled:
        return
    half_x, half_y = (witch.x + to_x) / 2.0, (witch.y + to_y) / 2.0
    if _blow_upon(game, witch.x, witch.y) or _blow_upon(game, half_x, half_y):
        game.emit(EventKind.CLOSE_CALL, witch)
        add_hype(game, witch, game.tuning.drop.close_call_hype_share)


def _blow_upon(game: Game, x: float, y: float) -> bool:
    """Whether a blow is near a place, or has been aimed at it for good."""
    near = game.tuning.drop.close_call_m
    bounds = (x - near, y - near, x + near, y + near)
    for mark in warnings(game, bounds=bounds) + live_beams(game, bounds=bounds):
        if hostile(mark.attacker) and aim_is_fixed(game, mark) and mark.clearance(x, y) < near:
            return True
    for creature in game.wary:
        lunging = creature.activity is Activity.LUNGE and hostile(creature)
        if lunging and creature.distance_to(x, y) < creature.breed.weapon.radius + near:
            return True
    for shot in game.shots:
        if hostile(game.creatures[shot.id]) and shot.distance_to(x, y) < shot.radius + near:
            return True
    for blow in game.pattern_blows:
        if blow.pattern.effect == "hit" and blow.clearance(x, y, game.steps) < near:
            return True
    return False
