"""A scene for tests of the rules: an island with no creatures, and a witch at its first stone."""

from functools import cache

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.rules_content import current_content, with_tour_areas
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.game_setup import empty_game, plan_night_island
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.step import step
from coven_rush.rules.witch.letters import land_letter

SEED = 1
EAST = (FULL_TILT, 0)
WEST = (-FULL_TILT, 0)
NORTH = (0, FULL_TILT)


@cache
def tuned(pace="classic", *settings):
    return load_tuning(pace, None, settings)


@cache
def _island(tour_species):
    return plan_night_island(SEED, tuned(), _content(tour_species), None)


def island():
    return _island(tour_species=False)


def _content(tour_species):
    return with_tour_areas(current_content()) if tour_species else current_content()


class RulesScene:
    """Places are in metres from the first stone. Nothing grows or gatecrashes unless asked to."""

    def __init__(self, *settings, pace="classic", witches=1, at_decks=False, tour_species=False):
        """With `tour_species`, the island also has the areas that only the Tour has."""
        quiet = ("growth.creatures_per_wave=0", "waves.gatecrashers_per_wave=0")
        tuning = tuned(pace, *quiet, *settings)
        planned = _island(tour_species=tour_species)
        self.game = empty_game(planned, tuning, _content(tour_species), witches)
        self.area = planned.areas[planned.route[0]]
        self.stone = self.area.stone
        self.witch = self.game.witches[0]
        self.events = []
        if not at_decks:
            for witch in self.game.witches:
                self.put_witch(0, 0, witch=witch)

    def put_witch(self, east, north, aloft=False, witch=None):
        x, y = self.stone.x + east, self.stone.y + north
        scene_setup.put_witch(self.game, witch or self.witch, x, y, aloft)

    def look_away(self):
        """Sends the witch to the far side of home, so that the first area is out of her sight."""
        self.put_witch(-self.stone.x * 5, -self.stone.y * 5, aloft=True)

    def add(self, species, level=Level.YOUNG, state=State.WILD, at=(10, 0), dazed=False):
        x, y = self.stone.x + at[0], self.stone.y + at[1]
        born = State.HAPPY if state is State.LEASHED else state
        creature = scene_setup.add_creature(self.game, species, level, x, y, born)
        if state is State.LEASHED:
            scene_setup.leash(self.game, self.witch, creature)
        if dazed:
            creature.activity = Activity.DAZED
            creature.until = self.game.steps + steps_in(self.game.tuning.fights.dazed_s)
        return creature

    def add_legend(self, species=None, kin=True):
        """Adds the legend of the route's first area, or first of a species, and a happy baby."""
        areas = [self.game.island.areas[id] for id in self.game.island.route]
        area = next(area for area in areas if species in (None, area.species))
        legend = scene_setup.add_legend(self.game, area)
        if kin:
            self.add_kin(legend)
        return legend

    def add_kin(self, legend, level=Level.BABY, state=State.HAPPY):
        area = self.game.island.areas[legend.creature.area]
        east, north = area.stone.x - self.stone.x, area.stone.y - self.stone.y
        return self.add(area.species, level, state, at=(east + 10, north))

    def from_bed(self, legend, east, north=0):
        """A place measured from a legend's bed, as `add` and `put_witch` take it."""
        return legend.bed.x + east - self.stone.x, legend.bed.y + north - self.stone.y

    def land_letters(self, creature, count):
        for _ in range(count):
            land_letter(self.game, self.witch, creature, 1.0)

    def land_wave(self):
        scene_setup.finish_boot(self.game)
        scene_setup.land_wave(self.game)
        return self.game.soundsystems[-1]

    def step(self, hold=0, move=(0, 0), aim=None, commands=()):
        """Every witch does the same. `aim` is anything with an x and a y."""
        aim = aim or self.stone
        intent = Intent(*move, int(aim.x * CENTIMETRES), int(aim.y * CENTIMETRES), hold)
        self.events += step(self.game, [intent] * len(self.game.witches), commands)

    def wait(self, seconds, **doing):
        for _ in range(steps_in(seconds)):
            self.step(**doing)

    def until(self, happened, within, **doing):
        """Plays until `happened()`, and gives the seconds that it took."""
        began = self.game.steps
        while not happened():
            assert self.game.seconds_since(began) < within, f"still waiting after {within} s"
            self.step(**doing)
        return self.game.seconds_since(began)

    def tap(self, button, **doing):
        self.step(hold=button, **doing)
        self.step(**doing)

    def cast_and_step_off(self):
        self.step(hold=Button.CAST)
        self.until(lambda: self.witch.on_ground, within=2, move=EAST)

    def emitted(self, kind):
        """The events so far of one kind, which is given by its value, such as "wave"."""
        return [event for event in self.events if event.kind.value == kind]
