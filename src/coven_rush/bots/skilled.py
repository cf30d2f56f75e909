"""The bot that plays as a practised player would."""

from typing import Final

from coven_rush.bots.bot import Bot
from coven_rush.bots.errands import Errands
from coven_rush.bots.footwork import circle, flinch
from coven_rush.bots.hands import Hands
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.island.land import HOME, Area
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.letters import invitable
from coven_rush.rules.witch.use import Use, what_use_does

SIGHT_M: Final = 70.0
# It flies to a stone that is farther than the first, and lands within the second.
TAKE_OFF_M: Final = 90.0
TOUCH_DOWN_M: Final = 35.0
AT_STONE_M: Final = 12.0
# It looks about once in so many steps, which is also its reaction time.
GLANCE_STEPS: Final = 12
TURN_ABOUT_CHANCE: Final = 0.08
LEAD_SHARE: Final = 0.6
METRES_PER_LETTER: Final = 18.0


class Skilled(Bot):
    """Goes ahead along the line and invites each area's fighters before a wave can enrage them.

    It leashes half of its friends at one stone and parks them as guards at the next, and with time
    to spare fetches more from farther off. At least one native always stays behind.
    """

    def __init__(self, witch_id: int, seed: int) -> None:
        super().__init__(witch_id, seed)
        self.near: list[Creature] = []
        self.turn = 1.0
        self.errands = Errands(witch_id)
        self.recruited_in = HOME

    def intent(self, game: Game) -> Intent:
        hands = Hands(game, game.witches[self.witch_id])
        if hands.witch.phase is Phase.WAITING:
            hands.hold(Button.CAST)
            return hands.intent()
        if game.steps % GLANCE_STEPS == 0:
            self._glance(hands)
        area = self.errands.current(game)
        if area is None:
            hands.be_aloft(True)
        elif self._travel(hands, area):
            self._work(hands, area)
        flinch(hands, self.near)
        return hands.intent()

    def _glance(self, hands: Hands) -> None:
        witch = hands.witch
        self.near = [
            creature
            for creature in hands.game.awake
            if witch.distance_to(creature.x, creature.y) < SIGHT_M
        ]
        if self.dice.chance(TURN_ABOUT_CHANCE):
            self.turn = -self.turn

    def _travel(self, hands: Hands, area: Area) -> bool:
        """True once she is on the ground by its stone."""
        witch = hands.witch
        away = witch.distance_to(area.stone.x, area.stone.y)
        hands.be_aloft(away > (TAKE_OFF_M if witch.on_ground else TOUCH_DOWN_M))
        hands.go_to(area.stone.x, area.stone.y)
        return witch.on_ground and away <= TAKE_OFF_M

    def _work(self, hands: Hands, area: Area) -> None:
        game, witch = hands.game, hands.witch
        fighters = [other for other in self.near if other.area == area.id and other.breed.fights]
        strangers = [other for other in fighters if invitable(other)]
        friends = [other for other in fighters if other.state is State.HAPPY and other.about]
        at_stone = witch.distance_to(area.stone.x, area.stone.y) < AT_STONE_M
        if strangers:
            target = min(strangers, key=lambda stranger: _effort(hands, stranger))
            circle(hands, target, self.near, area.stone, self.turn)
            hands.throw_at(target, LEAD_SHARE)
        elif witch.stack and self.recruited_in != area.id and not self.errands.recruiting:
            if at_stone:
                hands.hold(Button.USE)
        elif self._can_spare(hands, area, len(friends)):
            self.recruited_in = area.id
            _leash(hands, min(friends, key=witch.gap_to))
        elif at_stone:
            self.errands.finish(game, area)

    def _can_spare(self, hands: Hands, area: Area, friends: int) -> bool:
        """Whether one more of the happy fighters here can be led away."""
        if self.errands.recruiting:
            babies = [one for one in self.near if one.area == area.id and one.level is Level.BABY]
            return friends > (0 if babies else 1)
        first_visit = self.errands.visited.get(area.id, -1) < hands.game.waves
        next_to_wake = area.id in next_areas(hands.game)
        return first_visit and next_to_wake and len(hands.witch.stack) + 1 < friends


def _leash(hands: Hands, friend: Creature) -> None:
    hands.go_to(friend.x, friend.y)
    if what_use_does(hands.game, hands.witch)[0] is Use.LEASH:
        hands.tap(Button.USE)


def _effort(hands: Hands, creature: Creature) -> float:
    """Letters still needed, with a little for distance."""
    return (
        creature.breed.letters - creature.meter + hands.witch.gap_to(creature) / METRES_PER_LETTER
    )
