"""A hint as a player reads it, and a copy of the game on which to do what it says."""

import re
from functools import cache

from coven_rush.content.ui.hud_text_and_colours import lessons
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.intent import CENTIMETRES, Button, Intent
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.snapshot.restoring.restore_game import restore_game
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.step import step
from coven_rush.ui.friends import friend_name
from coven_rush.ui.rich_text import display_name

HOME_CRY = "Save *Home*! "


def sentences():
    """Every sentence of lessons.toml, by a key such as "park" or "park/way"."""
    found = {}
    for name, lesson in lessons().items():
        found[name] = lesson.words
        if lesson.on_the_way:
            found[f"{name}/way"] = lesson.on_the_way
    return found


@cache
def pattern_of(template):
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(template)))


class ShownHint:
    """`key` is the sentence that it is, and `fields` are the values read out of its text."""

    def __init__(self, game, witch, hint):
        self.game, self.witch, self.target = game, witch, hint.target
        self.for_home = hint.text.startswith(HOME_CRY)
        self.text, name = hint.text.removeprefix(HOME_CRY), hint.name.removeprefix("home-")
        lesson = lessons()[name]
        stages = {name: lesson.words, f"{name}/way": lesson.on_the_way, "landing": lesson.landing}
        matches = {key: pattern_of(each).fullmatch(self.text) for key, each in stages.items()}
        self.key, match = next(each for each in matches.items() if each[1])
        self.fields = match.groupdict()

    def areas_named(self):
        """Several may share a name. After the cry for home, home is "it"."""
        place, areas = self.fields["place"], self.game.island.areas
        if place == "home" or (place == "it" and self.for_home):
            return {0}
        return {area.id for area in areas[1:] if place == f"the {display_name(area.type)}"}

    def species_of(self, creature):
        return self.game.species[creature.breed.species]

    def names(self, creature):
        """Whether whatever the text calls a creature fits this one."""
        if "name" in self.fields:
            return friend_name(self.game, creature) == self.fields["name"]
        species = display_name(self.species_of(creature))
        return self.fields.get("species", species) == species

    def away(self, place):
        return self.witch.distance_to(place.x, place.y)

    def trial(self, at=None):
        return Trial(self.game, self.witch, at)


class Trial:
    """A copy of the game, in which she has let go of all buttons, is safe, and no wave lands."""

    def __init__(self, game, witch, at=None):
        tunings = {"first_tuning": game.first_tuning, "tuning": game.tuning}
        self.game = restore_game(
            snapshot(game), island=game.island, fauna=game.fauna, tour=game.tour, **tunings
        )
        self.witch, self.events = self.game.witches[witch.id], []
        self.witch.held, self.witch.reaching_for, self.witch.use_pressed_at = 0, None, NEVER
        self.witch.velocity_x = self.witch.velocity_y = 0.0
        self.witch.grace_until = self.game.steps + steps_in(600)
        self.game.countdown_gone = 0
        if at or self.witch.phase is Phase.LANDING:
            self.put_witch(at or self.witch)

    def put_witch(self, place):
        scene_setup.put_witch(self.game, self.witch, place.x, place.y)

    def own(self, creature):
        """The copy of one of the real game's creatures."""
        return self.game.creatures[creature.id]

    def step(self, hold=0, move=(0, 0), aim=None):
        aim = aim or self.witch
        intent = Intent(*move, int(aim.x * CENTIMETRES), int(aim.y * CENTIMETRES), hold)
        self.events += step(self.game, [intent] * len(self.game.witches))

    def tap(self, button):
        self.step(button)
        self.step()

    def until(self, happened, within_s, **doing):
        """Whether it happens in time."""
        for _ in range(steps_in(within_s)):
            if happened():
                return True
            self.step(**doing)
        return bool(happened())

    def emitted(self, kind, subject=None):
        events = (event for event in self.events if event.kind.value == kind)
        return any(subject is None or event.subject == subject.id for event in events)

    def use_as_told(self, text):
        """Holds *use* until her stack is empty, or taps it, and gives those that it put down."""
        stack = self.witch.stack
        if "Hold [use]" in text:
            self.until(lambda: not self.witch.carried, 30, hold=Button.USE)
        else:
            self.tap(Button.USE)
        return [friend for friend in stack if friend.rune]
