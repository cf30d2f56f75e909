"""A headliner at the first stone, and a witch who plays it about as a person could."""

from math import cos, hypot, sin, tau

from support.rules_scene import RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.headliners.winning_over import open_up
from coven_rush.rules.intent import FULL_TILT, Button
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.witch.hits import slowed_share

HEADLINERS = ("hedgehog", "owl", "stag", "toad", "wolf")
REACTION_STEPS = 20
DECISION_STEPS = 8
LOOK_AHEAD_STEPS = range(4, 56, 5)
MARGIN_M = 1.6
RUNNING_M_PER_STEP = 14.5 / 60
WAYS = [(0.0, 0.0), *((cos(tau * way / 8), sin(tau * way / 8)) for way in range(8))]


class HeadlinerFight(RulesScene):
    """It stands at `at`, and the witch 20 m to the west of it."""

    def __init__(self, species, *settings, at=(40, 0), witches=1):
        super().__init__("favours.enabled=false", *settings, pace="rush", witches=witches)
        self.land_wave()
        self.system = self.game.soundsystems[0]
        self.legend = self.add_legend(species, kin=False)
        self.headliner = scene_setup.wake_headliner(self.game, species, self.system)
        self.creature = self.headliner.creature
        self.creature.put_at(self.stone.x + at[0], self.stone.y + at[1])
        for witch in self.game.witches:
            self.put_witch(at[0] - 20, at[1] + 6 * witch.id, witch=witch)
        self._move = (0, 0)

    def until_stage(self, stage, within=30, **doing):
        return self.until(lambda: self.headliner.stage is stage, within, **doing)

    def win_phase(self):
        open_up(self.game, self.headliner)
        self.headliner.meter = self.headliner.meter_at_opening = 0.999
        self.land_letters(self.creature, 1)

    def win(self):
        while not self.headliner.won:
            self.win_phase()

    def play(self):
        """One step of throwing, and of dodging on foot the marks that she has had time to see."""
        if self.game.steps % DECISION_STEPS == 0:
            self._move = self._choose_move()
        self.step(hold=Button.THROW, move=self._move, aim=self.creature)

    def _choose_move(self):
        now = self.game.steps
        seen = [
            blow
            for blow in self.game.pattern_blows
            if blow.pattern.effect == "hit" and now - blow.marked_at >= REACTION_STEPS
        ]
        east, north = min(WAYS, key=lambda way: self._danger(seen, way) + self._misplacement(way))
        return round(east * FULL_TILT), round(north * FULL_TILT)

    def _ahead(self, way, steps):
        gone = steps * RUNNING_M_PER_STEP * slowed_share(self.game, self.witch)
        return self.witch.x + way[0] * gone, self.witch.y + way[1] * gone

    def _danger(self, blows, way):
        danger = 0.0
        for steps in LOOK_AHEAD_STEPS:
            (x, y), then = self._ahead(way, steps), self.game.steps + steps
            for blow in blows:
                if blow.strikes_at - 5 <= then <= blow.ends_at + 5:
                    danger += max(0.0, MARGIN_M - blow.clearance(x, y, then)) * 3000 / steps
        return danger

    def _misplacement(self, way):
        (x, y), creature = self._ahead(way, 20), self.creature
        is_open = self.headliner.stage is HeadlinerStage.OPEN
        answer = self.headliner.act.answer if is_open else None
        if answer == "get-behind":
            return hypot(
                creature.x - creature.heading_x * 12 - x, creature.y - creature.heading_y * 12 - y
            )
        idle = answer == "keep-moving" and way == WAYS[0]
        return abs(creature.distance_to(x, y) - (13 if is_open else 19)) + 20 * idle
