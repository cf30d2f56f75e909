"""The two ends of a night: dawn, and the afterparty."""

from typing import Final

from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.position_queries import in_sight, sunflower_spot, unseen_spot
from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.moods import lie_down, retire
from coven_rush.rules.maths import clamp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game, Outcome
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.relics import drop_relics

MAX_STARS: Final = 3
DAWN_S: Final = 24.0
"""How long the dawn has the screen to itself."""


def home_stands(game: Game) -> bool:
    return not game.booted or any(speaker.standing for speaker in game.speakers)


def stars_for(game: Game, standing: int, risen: int) -> int:
    """The stars of a dawn at which home stands, and so many of the soundsystems that rose."""
    dawn = game.tuning.dawn
    marks = [dawn.one_star_share, dawn.two_star_share, dawn.three_star_share]
    return len([mark for mark in marks if standing / risen >= mark])


def soundsystems_by_dawn(game: Game) -> int:
    """How many will have risen when a dawn that is still to come breaks."""
    waves_left = max(0, game.tuning.dawn.last_wave - game.waves)
    return min(len(game.island.route), len(game.soundsystems) + waves_left * len(game.witches))


def stars_in_reach(game: Game) -> int:
    """The stars that dawn will give if nothing more falls, or those that it gave."""
    if game.outcome is not Outcome.RUNNING or not home_stands(game):
        return game.stars
    risen = soundsystems_by_dawn(game)
    ruins = len(game.soundsystems) - game.soundsystems_standing
    return stars_for(game, risen - ruins, risen)


def break_dawn(game: Game) -> None:
    if home_stands(game):
        game.stars = stars_for(game, game.soundsystems_standing, len(game.soundsystems))
    game.outcome = Outcome.DAWN if game.stars > 0 else Outcome.GREY_DAWN
    game.dawn_at = game.steps
    game.emit_at(EventKind.DAWN)


def dawn_is_breaking(game: Game) -> bool:
    return game.seconds_since(game.dawn_at) < DAWN_S and not game.party_over


def afterparty_fraction(game: Game) -> float:
    """How far the afterparty has eased in, from 0 to 1."""
    if not game.party_over:
        return 0.0
    return clamp(game.seconds_since(game.party_over_at) / game.tuning.afterparty.ease_s, 0.0, 1.0)


def end_party(game: Game) -> None:
    """Stops the waves and the fighting for good, lets the leashes go and sends everyone to bed."""
    if game.party_over:
        return
    game.party_over_at = game.steps
    if game.outcome is Outcome.RUNNING:  # A dawn that she has seen stays hers.
        game.outcome = Outcome.PARTY_OVER
    game.hurrying = False
    game.gatecrashes = []
    game.runes = []
    game.pattern_blows = []
    for system in game.speakers + game.soundsystems:
        system.besieged = False
    for witch in game.witches:
        drop_relics(game, witch)
        witch.carried = []
        witch.offer = []
        witch.reaching_for = None
        if witch.phase is Phase.WAITING:
            witch.enter(Phase.AT_DECKS, game.steps)
    beds_made = [0] * len(game.island.areas)
    for creature in game.creatures:
        if creature.level is not Level.LEGEND:
            beds_made[creature.area] += 1
            stone = game.island.areas[creature.area].stone
            adult = game.breed(game.species[creature.breed.species], Level.ADULT)
            bed = sunflower_spot(stone, beds_made[creature.area], adult.room)
            _send_home(game, creature, bed)
    for legend in game.every_legend:
        retire(game, legend)
        if not legend.sleeping:
            _send_home(game, legend.creature, legend.bed)
    update_activation(game)
    game.emit_at(EventKind.PARTY_OVER)


def put_unseen_to_bed(game: Game) -> None:
    for creature in game.awake:
        if creature.activity is Activity.HOMEWARD:
            _sleep_if_unseen(game, creature)


def _send_home(game: Game, creature: Creature, bed: Point) -> None:
    elsewhere = creature.activity is Activity.GONE or not in_sight(game, creature.x, creature.y)
    if elsewhere:
        # If she can see its bed, it walks in from the edge of her sight.
        start = unseen_spot(game, bed)
        creature.put_at(start.x, start.y)
    friend = creature.state is State.HAPPY or creature.state is State.LEASHED
    creature.state = State.HAPPY if friend else State.WILD
    creature.health = creature.breed.health
    creature.let_go()
    set_off(game, creature, Activity.HOMEWARD, bed)
    _sleep_if_unseen(game, creature)


def _sleep_if_unseen(game: Game, creature: Creature) -> None:
    if in_sight(game, creature.x, creature.y) or in_sight(game, creature.goal_x, creature.goal_y):
        return
    creature.put_at(creature.goal_x, creature.goal_y)
    creature.activity = Activity.ASLEEP
    if creature.level is Level.LEGEND:
        lie_down(game, game.legend_of(creature))
