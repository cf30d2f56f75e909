"""Creatures with one target spread out round it, attack in pairs, and take turns in a siege."""

from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND
from coven_rush.rules.maths import TAU, atan2, clamp
from coven_rush.rules.night.endings import home_stands
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.weapon import Approach

# The room along the ring that each attacker wants, unless it means to surround.
BERTH_M: Final = 11.0
# One drifts at full speed when a side has this much more room. Less, and a ring would quiver.
FULL_DRIFT_M: Final = 20.0
# Radians by which a closed ring's widest opening may exceed an even share.
RING_SLACK: Final = 0.6


def form_packs(game: Game, hunters: list[Creature], steps: int) -> None:
    """Groups the hunters by target, and sets their drift and timing for the next `steps`."""
    packs: dict[Body, list[Creature]] = {}
    for hunter in hunters:
        hunter.drift = 0.0
        hunter.ring_closed = True
        if hunter.target is not None:
            packs.setdefault(hunter.target, []).append(hunter)
    for target, pack in packs.items():
        if len(pack) > 1:
            _spread(pack, target)
            _pair_off(pack)
            if isinstance(target, Soundsystem):
                _take_turns(game, pack, steps)


def _spread(pack: list[Creature], target: Body) -> None:
    """Each drifts toward whichever neighbour on the ring is farther off."""
    ring = sorted(
        [(atan2(one.y - target.y, one.x - target.x), rank) for rank, one in enumerate(pack)]
    )
    # The angle from each to the next.
    openings = [ring[place][0] - ring[place - 1][0] for place in range(1, len(ring))]
    openings.append(ring[0][0] + TAU - ring[-1][0])
    closed = max(openings) <= TAU / len(ring) + RING_SLACK
    for place, (_, rank) in enumerate(ring):
        hunter = pack[rank]
        hunter.ring_closed = closed
        radius = hunter.distance_to(target.x, target.y)
        ahead, behind = openings[place] * radius, openings[place - 1] * radius
        surrounds = hunter.breed.weapon.approach is Approach.SURROUND
        if not surrounds and not isinstance(target, Soundsystem):
            ahead, behind = min(ahead, BERTH_M), min(behind, BERTH_M)
        hunter.drift = clamp((ahead - behind) / FULL_DRIFT_M, -1.0, 1.0)


def _pair_off(pack: list[Creature]) -> None:
    single: Creature | None = None
    for hunter in pack:
        if not hunter.breed.weapon.in_pairs:
            continue
        if single is None or single.breed.species != hunter.breed.species:
            single = hunter
            continue
        if not single.attacking and not hunter.attacking:
            single.ready_at = hunter.ready_at = max(single.ready_at, hunter.ready_at)
        single = None


def _take_turns(game: Game, mob: list[Creature], steps: int) -> None:
    """Besiegers get in each other's way, so that no soundsystem falls before help can come."""
    # With home silent the night is lost, and a quick end is kinder.
    if game.slowed or not home_stands(game):
        return
    # Those still on the march have struck no blow to recover from.
    recovering = [one for one in mob if one.ready_at > game.steps]
    damage_per_s = 0.0
    for besieger in recovering:
        weapon = besieger.breed.weapon
        damage_per_s += weapon.damage * STEPS_PER_SECOND / weapon.interval
    most = game.tuning.soundsystems.most_damage_per_s
    if damage_per_s <= most:
        return
    # Each gains a step at the least, so that its turn does come.
    wait = min(steps * (1.0 - most / damage_per_s), steps - 1.0)
    for rank, besieger in enumerate(recovering):
        # In whole steps, rounded so that the mob's sum is right.
        besieger.ready_at += int(wait * (rank + 1)) - int(wait * rank)
