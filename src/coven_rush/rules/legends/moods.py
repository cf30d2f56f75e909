"""Every way that a legend goes from one mood to another.

    asleep    -> restless   no kin at a look
    restless  -> asleep     kin at a look
    restless  -> angry      no kin for long enough
    angry     -> homeward   kin at a look, or no health
    happy     -> homeward   no health
    homeward  -> asleep     in its bed; or worn out, if it has no health
    worn out  -> asleep     after a while; or happy, if it has had a relic
    any other -> happy      a relic in its circle
    happy     -> partying   a full meter; or no health, if it is a support act
    any other -> headlining its wave
    headlining -> partying  won over

A look is a legend's regular check for kin.
When the party is over, all go homeward or to sleep, and stay so.
"""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.events import EventKind
from coven_rush.rules.legends.kin import has_kin
from coven_rush.rules.maths import clamp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood


def look_for_kin(game: Game) -> None:
    """The legends take turns by their areas' ids, so a step has one look or none."""
    if game.party_over:
        return
    period = steps_in(game.tuning.legends.look_s)
    for area in range(game.steps % period, len(game.island.areas), period):
        legend = game.legends.get(area)
        if legend is not None:
            _look(game, legend)


def anger_fraction(game: Game, legend: Legend) -> float:
    """From 0 while it is content, through its restlessness, to 1 when it is angry."""
    if legend.mood is not Mood.RESTLESS:
        return 1.0 if legend.mood is Mood.ANGRY else 0.0
    left = (legend.wakes_at - game.steps) / steps_in(game.tuning.legends.restless_s)
    return clamp(1.0 - left, 0.0, 1.0)


def troubled_legends(game: Game) -> list[Legend]:
    """The legends that lack kin: the restless and the angry."""
    legends = game.legends.values()
    return [one for one in legends if one.mood is Mood.RESTLESS or one.mood is Mood.ANGRY]


def make_restless(game: Game, legend: Legend) -> None:
    legend.wakes_at = game.steps + steps_in(game.tuning.legends.restless_s)
    _enter(game, legend, Mood.RESTLESS, Activity.ASLEEP)
    game.emit(EventKind.LEGEND_RESTLESS, legend.creature)


def make_angry(game: Game, legend: Legend) -> None:
    _get_up(game, legend, Mood.ANGRY, State.ENRAGED)
    game.emit(EventKind.LEGEND_ANGRY, legend.creature)


def make_happy(game: Game, legend: Legend) -> None:
    creature = legend.creature
    creature.breed = game.happy_legends[game.species[creature.breed.species]]
    _get_up(game, legend, Mood.HAPPY, State.HAPPY)
    game.emit(EventKind.LEGEND_HAPPY, creature)


def make_partying(game: Game, legend: Legend) -> None:
    _enter(game, legend, Mood.PARTYING, Activity.REVEL)
    game.emit(EventKind.LEGEND_PARTYING, legend.creature)


def make_headliner(game: Game, legend: Legend) -> None:
    creature = legend.creature
    # A shot flies by its shooter's weapon, and a happy legend's is about to change.
    game.shots = [shot for shot in game.shots if shot.id != creature.id]
    creature.breed = game.breed(game.species[creature.breed.species], Level.LEGEND)
    _get_up(game, legend, Mood.HEADLINING, State.ENRAGED)
    creature.activity = Activity.HEADLINE


def make_reveller(game: Game, legend: Legend) -> None:
    """A headliner that is won over goes straight to the party."""
    creature = legend.creature
    creature.breed = game.happy_legends[game.species[creature.breed.species]]
    creature.state = State.HAPPY
    _enter(game, legend, Mood.PARTYING, Activity.REVEL)


def wear_out(game: Game, legend: Legend) -> None:
    if legend in game.support_acts:
        legend.creature.health = legend.creature.breed.health
        make_partying(game, legend)
        return
    _turn_for_home(game, legend)
    game.emit(EventKind.LEGEND_WORN_OUT, legend.creature)


def retire(game: Game, legend: Legend) -> None:
    """Heals a legend and sends it to bed, for the afterparty."""
    legend.creature.health = legend.creature.breed.health
    if legend.creature.activity is not Activity.ASLEEP:
        _turn_for_home(game, legend)
    elif legend.mood is not Mood.ASLEEP:
        _sleep(game, legend)


def lie_down(game: Game, legend: Legend) -> None:
    creature = legend.creature
    creature.put_at(creature.x, creature.y)
    if creature.health > 0.0:
        _sleep(game, legend)
    else:
        legend.wakes_at = game.steps + steps_in(game.tuning.legends.worn_out_s)
        _enter(game, legend, Mood.WORN_OUT, Activity.ASLEEP)
    game.emit(EventKind.LEGEND_ASLEEP, creature)


def _look(game: Game, legend: Legend) -> None:
    mood = legend.mood
    if mood is Mood.ASLEEP and not has_kin(game, legend):
        make_restless(game, legend)
    elif mood is Mood.RESTLESS and has_kin(game, legend):
        _sleep(game, legend)
        game.emit(EventKind.LEGEND_CALMED, legend.creature)
    elif mood is Mood.RESTLESS and game.steps >= legend.wakes_at:
        angry = [one for one in game.legends.values() if one.mood is Mood.ANGRY]
        if len(angry) < game.tuning.legends.most_angry:
            make_angry(game, legend)
    elif mood is Mood.ANGRY and has_kin(game, legend):
        _turn_for_home(game, legend)
        game.emit(EventKind.LEGEND_CALMED, legend.creature)
    elif mood is Mood.WORN_OUT and game.steps >= legend.wakes_at:
        if legend.befriended:
            make_happy(game, legend)
        else:
            _sleep(game, legend)


def _sleep(game: Game, legend: Legend) -> None:
    legend.creature.health = legend.creature.breed.health
    _enter(game, legend, Mood.ASLEEP, Activity.ASLEEP)


def _get_up(game: Game, legend: Legend, mood: Mood, side: State) -> None:
    creature = legend.creature
    creature.state = side
    creature.health = creature.breed.health
    creature.ready_at = game.steps + steps_in(game.tuning.legends.breather_s)
    _enter(game, legend, mood, Activity.LOOM)


def _turn_for_home(game: Game, legend: Legend) -> None:
    if not legend.befriended:
        legend.creature.state = State.WILD
    _enter(game, legend, Mood.HOMEWARD, Activity.HOMEWARD)
    set_off(game, legend.creature, Activity.HOMEWARD, legend.bed)


def _enter(game: Game, legend: Legend, mood: Mood, activity: Activity) -> None:
    legend.mood = mood
    legend.mood_began_at = game.steps
    legend.creature.activity = activity
    legend.creature.let_go()
