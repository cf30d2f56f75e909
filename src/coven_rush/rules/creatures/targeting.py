"""Each wary creature picks whom to go for."""

from typing import Final

from coven_rush.rules.combat.pack_tactics import form_packs
from coven_rush.rules.creatures.foes import OPPONENTS, may_attack
from coven_rush.rules.creatures.position_queries import nearest_standing
from coven_rush.rules.creatures.roaming import anchor_of, skitter
from coven_rush.rules.creatures.spatial_grid import CreatureGrid
from coven_rush.rules.favours.fights import taunts
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch

# Search radii, as fractions of the notice distance. In a thick fight the short one is enough.
LOOKS: Final = [0.25, 1.0]
CELL_FRACTION: Final = 0.5


def choose_targets(game: Game, steps: int) -> None:
    """`steps` is how long it is until this runs again."""
    notice = game.tuning.fights.notice_m
    # By the hunter's state, everyone that it might fight.
    prey = [CreatureGrid(notice * CELL_FRACTION) for _ in OPPONENTS]
    hunters: list[Creature] = []
    for creature in game.wary:
        if not creature.about:
            continue
        if creature.travelling:
            _set_target(creature, None)
            continue
        if creature.breed.fights and creature.activity is not Activity.ENTRANCED:
            hunters.append(creature)
        if creature.breed.level is not Level.BABY or creature.state is State.HAPPY:
            for state in OPPONENTS[creature.state]:
                prey[state].add(creature)
        elif creature.state is State.WILD:
            _shy_away(game, creature)
    for hunter in hunters:
        if not _engaged(game, hunter):
            _set_target(hunter, _choose(game, hunter, prey[hunter.state], notice))
        if isinstance(hunter.target, Witch):
            hunter.target.calm_since = game.steps
    form_packs(game, hunters, steps)


def _shy_away(game: Game, baby: Creature) -> None:
    for witch in game.witches:
        if witch.on_ground:
            skitter(game, baby, witch)


def _set_target(creature: Creature, target: Body | None) -> None:
    if target is not creature.target and not creature.attacking:
        creature.target = target
        creature.activity = Activity.CHASE


def _engaged(game: Game, hunter: Creature) -> bool:
    """Whether it is in a blow or an opening, or at grips with one that it may go on with."""
    if hunter.attacking or hunter.activity is Activity.OPEN:
        return True
    target = hunter.target
    return (
        isinstance(target, Creature)
        and not hunter.breed.weapon.drawn_to_lights
        and hunter.gap_to(target) <= hunter.breed.weapon.range
        and may_attack(game, hunter, target)
        and _within_bounds(game, hunter, target)
    )


def _choose(game: Game, hunter: Creature, prey: CreatureGrid, notice: float) -> Body | None:
    """The nearest foe or witch. With neither about, the enraged go back to their siege."""
    foe = _nearest_foe(game, hunter, prey, notice)
    if foe is not None and taunts(game, foe, hunter):
        return foe
    if hunter.barging:
        return _siege_of(game, hunter)
    target: Body | None = foe
    dazzled = hunter.breed.weapon.drawn_to_lights
    for witch in game.witches:
        if not _notices_witch(game, hunter, witch):
            continue
        outshone = dazzled and isinstance(target, Creature)
        if target is None or outshone or hunter.gap_to(witch) < hunter.gap_to(target):
            target = witch
    if hunter.state is not State.ENRAGED or isinstance(target, Witch):
        return target
    if target is None:
        return _siege_of(game, hunter)
    light = _siege_of(game, hunter) if dazzled else None
    return light if light is not None and hunter.gap_to(light) < notice else target


def _nearest_foe(
    game: Game, hunter: Creature, prey: CreatureGrid, notice: float
) -> Creature | None:
    for fraction in LOOKS:
        nearest: Creature | None = None
        least = notice * fraction
        for other in prey.around(hunter.x, hunter.y, least):
            away = hunter.distance_to(other.x, other.y)
            if away < least and may_attack(game, hunter, other):
                nearest, least = other, away
        if nearest is not None:
            return nearest if _within_bounds(game, hunter, nearest) else None
    return None


def _notices_witch(game: Game, hunter: Creature, witch: Witch) -> bool:
    if not may_attack(game, hunter, witch):
        return False
    if hunter.state is State.ENRAGED:
        return hunter.distance_to(witch.x, witch.y) <= game.tuning.fights.enraged_notice_m
    if witch.area == hunter.area:
        return True
    return hunter.target is witch and _within_bounds(game, hunter, witch)


def _within_bounds(game: Game, hunter: Creature, target: Body) -> bool:
    """The leashed keep near their anchor, natives near their area, and the enraged to nothing."""
    if hunter.state is State.ENRAGED:
        return True
    if hunter.state is State.LEASHED:
        x, y = anchor_of(game, hunter)
        leeway = game.tuning.fights.posse.leave_factor if target is hunter.target else 1.0
        return target.distance_to(x, y) <= game.tuning.leash.fight_m * leeway
    past = game.island.past_border(hunter.area, target.x, target.y)
    return past <= game.tuning.fights.give_up_m


def _siege_of(game: Game, besieger: Creature) -> Soundsystem | None:
    if besieger.siege is None or not besieger.siege.standing:
        besieger.siege = nearest_standing(game, besieger.x, besieger.y)
    return besieger.siege
