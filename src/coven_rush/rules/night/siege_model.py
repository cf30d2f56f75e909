"""A siege worked out roughly, for the forecast: steady harm, with no places and no footwork."""

from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND
from coven_rush.rules.combat.blows import trait_factor
from coven_rush.rules.events import NOBODY
from coven_rush.rules.favours.soundsystem_effects import coven_modifiers
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.game import Game

FOREVER_S: Final = 1e9
# Health under this is rounding, left over from a defeat.
LEAST_HEALTH: Final = 1e-6


class SiegeFighter:
    """One who will take part in a siege, on either side."""

    def __init__(self, breed: Breed, health: float, arrives_s: float, id: int = NOBODY) -> None:
        self.breed = breed
        self.health = health
        self.arrives_s = arrives_s  # From the wave.
        self.id = id  # Its creature's, unless it has still to be born or to gatecrash.
        self.damage_per_s = breed.weapon.damage * STEPS_PER_SECOND / breed.weapon.interval
        self.healed_per_s = 0.0

        # These change as the siege is worked out.
        self.health_left = health
        self.harm_per_s = 0.0

    @property
    def beaten(self) -> bool:
        return self.health_left < LEAST_HEALTH

    def can_fight(self, other: "SiegeFighter") -> bool:
        """A happy legend shoots from its bed, where no besieger goes."""
        strangers = self.breed.species != other.breed.species
        return strangers and self.damage_per_s > 0.0 and other.breed.level is not Level.LEGEND


def stone_holds(
    game: Game, guards: list[SiegeFighter], besiegers: list[SiegeFighter], luck: float
) -> bool:
    """Whether the soundsystem outlasts the siege, if its side does `luck` times its harm."""
    everyone = guards + besiegers
    for fighter in everyone:
        fighter.health_left = fighter.health
    tuning, favours = game.tuning.soundsystems, coven_modifiers(game)
    mended_per_s = tuning.health * favours.siege_mend_share / game.tuning.recovery.mend_s
    health, now_s = tuning.health, 0.0
    while not all(besieger.beaten for besieger in besiegers):
        for fighter in everyone:
            fighter.harm_per_s = 0.0
        defending, attacking = _present(guards, now_s), _present(besiegers, now_s)
        _share_out_harm(game, defending, attacking, luck)
        unopposed_per_s = _share_out_harm(game, attacking, defending, 1.0 - favours.fog_share)
        for target in attacking[: favours.lasers]:
            target.harm_per_s += game.tuning.favour_effects.laser_damage_per_s * luck
        for guard in defending:
            guard.harm_per_s = max(0.0, guard.harm_per_s - guard.healed_per_s)
        span_s = _seconds_to_change(everyone, now_s)
        lost_per_s = min(unopposed_per_s, tuning.most_damage_per_s) - mended_per_s
        health -= max(0.0, lost_per_s) * span_s
        if health <= 0.0 or span_s == FOREVER_S:
            return health > 0.0
        for fighter in everyone:
            fighter.health_left -= fighter.harm_per_s * span_s
        now_s += span_s
    return True


def _present(side: list[SiegeFighter], now_s: float) -> list[SiegeFighter]:
    return [fighter for fighter in side if fighter.arrives_s <= now_s and not fighter.beaten]


def _share_out_harm(
    game: Game, side: list[SiegeFighter], others: list[SiegeFighter], share: float
) -> float:
    """Spreads one side over the other. Returns the damage a second of those with no foe."""
    spare_per_s = 0.0
    for rank, fighter in enumerate(side):
        foe = _foe_for(fighter, others, rank)
        if foe is None:
            spare_per_s += fighter.damage_per_s * share
        else:
            factor = trait_factor(game, fighter.breed.weapon, foe.breed)
            foe.harm_per_s += fighter.damage_per_s * factor * share
    return spare_per_s


def _foe_for(fighter: SiegeFighter, others: list[SiegeFighter], rank: int) -> SiegeFighter | None:
    for offset in range(len(others)):
        other = others[(rank + offset) % len(others)]
        if fighter.can_fight(other):
            return other
    return None


def _seconds_to_change(everyone: list[SiegeFighter], now_s: float) -> float:
    """Until the next one arrives or is beaten."""
    soonest_s = FOREVER_S
    for fighter in everyone:
        if fighter.arrives_s > now_s:
            soonest_s = min(soonest_s, fighter.arrives_s - now_s)
        elif fighter.harm_per_s > 0.0:
            soonest_s = min(soonest_s, fighter.health_left / fighter.harm_per_s)
    return soonest_s
