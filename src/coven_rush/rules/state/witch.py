"""One player's witch."""

from enum import IntEnum

from coven_rush.content.world.buffs import Modifiers
from coven_rush.rules.clock import NEVER
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.relic import Relic


class Phase(IntEnum):
    WAITING = 0  # At the decks, before the spell.
    CASTING = 1
    AT_DECKS = 2
    GROUND = 3
    RISING = 4
    ALOFT = 5
    LANDING = 6
    KNOCKED_OUT = 7


class Hat(IntEnum):
    NONE = 0  # She came without one.
    WORN = 1
    DROPPED = 2


class Slowing:
    """A web or a slime that clings to a witch for a while."""

    def __init__(self, share: float, until: int) -> None:
        self.share = share  # Of her top speed.
        self.until = until


class Witch(Body):
    def __init__(self, id: int, x: float, y: float, radius: float, hits: int) -> None:
        super().__init__(id, HOME, x, y, radius)
        self.phase = Phase.WAITING
        self.phase_began_at = 0
        self.altitude = 0.0  # From 0 on the ground to 1 over the treetops.
        self.previous_altitude = 0.0

        self.held = 0  # The buttons of her last intent.
        # The place that she aims at.
        self.aim_x = x
        self.aim_y = y
        self.threw_at = NEVER
        self.blinked_at = NEVER
        self.blinks_full_at = 0  # When she will have all her blinks back.

        self.buffs: list[str] = []  # The species that gave them, in the order won.
        self.favours: dict[str, int] = {}  # Their ranks, in the order first taken.
        self.modifiers = Modifiers()  # What both add up to.
        self.offer: list[str] = []  # The favours that she has to choose from.
        self.offers_made = 0
        self.chose_at = NEVER
        self.throws = 0
        self.rounds = 0  # Letters that she has made.
        self.volley_held = 0  # Steps for which a volley has been charging.
        self.orbit_spent_at = NEVER

        self.hype = 0.0  # At 1 she can drop.
        self.dropped_at = NEVER  # When her last drop struck or, in its breath, will.
        self.landed_throw = 0  # The latest of her throws to have met a creature.
        self.landed_letters = 0  # How many letters have met one since, that throw's first included.

        self.hits_left = hits
        self.hit_at = NEVER
        self.grace_until = 0  # She is untouchable before this step.
        self.calm_since = 0  # When she was last hunted, was hit or regained a hit.
        self.back_at = NEVER  # When a knockout ends.
        self.slowings: list[Slowing] = []

        self.hat = Hat.WORN
        # Where it lies, while it is dropped.
        self.hat_x = x
        self.hat_y = y

        # Her stack of sigils and relics, from the top down: the last is the newest.
        self.carried: list[Creature | Relic] = []
        self.use_pressed_at = NEVER
        # What she takes when she lets go of *use*, unless she holds it to place instead.
        self.reaching_for: Creature | Relic | None = None

    @property
    def on_ground(self) -> bool:
        return self.phase is Phase.GROUND

    @property
    def stack(self) -> list[Creature]:
        """The creatures whose sigils she carries, from the top down."""
        return [held for held in self.carried if isinstance(held, Creature)]

    def enter(self, phase: Phase, step: int) -> None:
        self.phase = phase
        self.phase_began_at = step
