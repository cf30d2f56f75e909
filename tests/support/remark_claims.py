"""What each tip, answer, caption, warning and *use* prompt claims. See `objective_claims`.

A tip stays up for some seconds and states a rule, so its claim stages that rule on a copy.
"""

from support.objective_claims import is_missed, lacks_kin

from coven_rush.content.ui.actions import input_actions
from coven_rush.rules import scene_setup
from coven_rush.rules.combat.blows import exposed
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.headliners.line_up import headliner_of_wave, wake_headliner
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.night.schedule import can_hurry
from coven_rush.rules.night.waves import add_soundsystem
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.leash_load import load_on
from coven_rush.rules.witch.letters import land_letter
from coven_rush.ui.night_queries import breed_name
from coven_rush.ui.stone_forecasts import forecast_notes

HOME_MEADOW = Point(0.0, -50.0)


def staged(shown):
    """A copy with her alone at home, away from every circle."""
    trial = shown.trial(at=HOME_MEADOW)
    for friend in trial.witch.stack:
        friend.let_go()
        friend.state, friend.activity = State.HAPPY, Activity.GONE
    trial.witch.carried, trial.game.slowed = [], False
    return trial


def add(trial, species, state, level=Level.YOUNG, east=5.0):
    born = State.HAPPY if state is State.LEASHED else state
    x, y = trial.witch.x + east, trial.witch.y
    creature = scene_setup.add_creature(trial.game, species, level, x, y, born)
    if state is State.LEASHED:
        scene_setup.leash(trial.game, trial.witch, creature)
    return creature


def in_a_sleepers_circle(shown):
    """A copy with the whole coven at the bed of a legend that has still to be given its dream."""
    trial = staged(shown)
    legend = next(one for one in trial.game.legends.values() if one.sleeping and not one.quest_done)
    for witch in trial.game.witches:
        scene_setup.put_witch(trial.game, witch, legend.bed.x, legend.bed.y)
    return trial, legend


def grant_dream(trial, legend):
    add(trial, legend.dream.species, State.LEASHED, legend.dream.level)
    scene_setup.place_sigil(trial.game, trial.witch, legend.bed.x, legend.bed.y)


def a_blink_passes_through_a_blow(shown):
    trial = staged(shown)
    wolf, trial.witch.grace_until, trial.witch.blinks_full_at = add(trial, "wolf", State.WILD), 0, 0
    before = exposed(trial.game, wolf, trial.witch)
    trial.step(Button.BLINK, aim=wolf)
    return before and not exposed(trial.game, wolf, trial.witch)


def cycling_changes_who_is_next(shown):
    trial = staged(shown)
    first, _ = add(trial, "wolf", State.LEASHED), add(trial, "hare", State.LEASHED)
    trial.tap(Button.CYCLE)
    return trial.witch.carried[-1] is first


def a_dream_wins_a_buff(shown):
    trial, legend = in_a_sleepers_circle(shown)
    grant_dream(trial, legend)
    return len(trial.witch.buffs) == len(shown.witch.buffs) + 1


def a_relic_wins_a_legend_and_ends_its_dream(shown):
    trial, legend = in_a_sleepers_circle(shown)
    dreamt = add(trial, legend.dream.species, State.LEASHED, legend.dream.level)
    wanted = fulfils(trial.game, legend, dreamt)
    scene_setup.take_relic(trial.game, trial.witch, trial.game.relics[0])
    trial.tap(Button.USE)
    return wanted and legend.mood is Mood.HAPPY and not fulfils(trial.game, legend, dreamt)


def laggards_weigh(shown):
    trial = staged(shown)
    bears = [add(trial, "bear", State.LEASHED, Level.ADULT, east=60) for _ in range(9)]
    lagging = load_on(trial.game, trial.witch)
    for bear in bears:
        bear.put_at(trial.witch.x, trial.witch.y)
    return lagging > load_on(trial.game, trial.witch) == 0


def a_circle_slows_time(shown):
    trial, _ = in_a_sleepers_circle(shown)
    trial.step()
    return trial.game.slowed


def letters_stay_in_a_circle(shown):
    trial, legend = in_a_sleepers_circle(shown)
    trial.put_witch(Point(legend.bed.x + legend.circle_radius - 2, legend.bed.y))
    outside = Point(legend.bed.x + 100, legend.bed.y)
    return trial.until(lambda: trial.emitted("letter_sparkled"), 2, hold=Button.THROW, aim=outside)


def only_other_species_fight(shown):
    trial = staged(shown)
    foe = add(trial, "wolf", State.ENRAGED)
    guards = [add(trial, species, State.LEASHED) for species in ("wolf", "hare")]
    return [may_attack(trial.game, guard, foe) for guard in guards] == [False, True]


def the_enraged_take_no_letters(shown):
    trial = staged(shown)
    foe = add(trial, "wolf", State.ENRAGED)
    land_letter(trial.game, trial.witch, foe, 1.0)
    return foe.meter == 0 and not shown.game.tuning.drop.enabled


def letters_build_hype_for_a_drop(shown):
    trial = staged(shown)
    foe, trial.witch.hype = add(trial, "snail", State.ENRAGED), 0.99
    full = trial.until(lambda: trial.witch.hype == 1, 3, hold=Button.THROW, aim=foe)
    trial.step(Button.DROP)
    return full and trial.until(lambda: foe.activity is Activity.ENTRANCED, 1)


def the_answer_doubles_a_letter(shown):
    """She gives every answer at once, to an animal of a kind that wants this one."""
    trial, answer = staged(shown), shown.key.removeprefix("opening-")
    breeds = ((name, levels[Level.YOUNG]) for name, levels in trial.game.breeds.items())
    animal = add(trial, next(name for name, it in breeds if it.weapon.answer == answer), State.WILD)
    animal.activity, animal.began_at = Activity.OPEN, trial.game.steps + 1
    animal.heading_x, animal.heading_y = 1.0, 0.0
    trial.witch.velocity_y = trial.game.tuning.witch.ground_speed_mps
    land_letter(trial.game, trial.witch, animal, 1.0)
    trial.step()
    return trial.emitted("letter_doubled") and shown.game.tuning.openings.enabled


def the_enraged_stop_a_hurry(shown):
    trial = staged(shown)
    add(trial, "wolf", State.ENRAGED)
    trial.step()
    return not can_hurry(trial.game)


def a_blow_grounds_her(shown):
    trial = staged(shown)
    trial.witch.hits_left, trial.witch.blinks_full_at = 3, 0
    hit_witch(trial.game, trial.witch)
    trial.tap(Button.RISE)
    trial.tap(Button.BLINK)
    return trial.emitted("blink") and not trial.emitted("rise")


def holding_use_finds_room(shown):
    trial = staged(shown)
    friend, _ = add(trial, "wolf", State.LEASHED), add(trial, "hare", State.LEASHED)
    scene_setup.place_sigil(trial.game, trial.witch, trial.witch.x + 3.8, trial.witch.y)
    return not trial.use_as_told("Press [use]") and trial.use_as_told("Hold [use]") == [friend]


def legend_here(shown):
    return shown.game.legends[shown.witch.area]


def the_last_would_be_missed(shown):
    trial = shown.trial()
    friends = (one for one in trial.game.creatures if one.state in (State.HAPPY, State.LEASHED))
    near = [one for one in friends if shown.names(one) and one not in trial.witch.stack]
    nearest = min(near, key=lambda one: shown.away(one.rune or one))
    place = nearest.rune
    area = trial.game.island.area_at(place.x, place.y) if place else nearest.area
    return is_missed(trial, nearest, trial.game.legends[area])


def this_relic_would_end_a_dream(shown):
    trial = shown.trial()
    trial.tap(Button.USE)
    legend = trial.game.legends[shown.witch.area]
    grant_dream(trial, legend)
    return trial.emitted("relic_given") and not legend.quest_done


def the_one_named_wins_the_buff_named(shown):
    trial, legend = shown.trial(), legend_here(shown)
    trial.witch.carried = []
    level = next(level for level in Level if f"*{level.name.lower()} " in shown.fields["wanted"])
    add(trial, shown.fields["sigil"], State.LEASHED, level)
    scene_setup.place_sigil(trial.game, trial.witch, trial.witch.x, trial.witch.y)
    won = trial.witch.buffs[len(shown.witch.buffs) :]
    named = [trial.game.buffs[species].name for species in won] == [shown.fields["buff"]]
    return named and won == [shown.species_of(legend.creature)]


def it_has_left_for_the_party(shown):
    legend = legend_here(shown)
    gone = legend.creature.distance_to(legend.bed.x, legend.bed.y) > legend.circle_radius
    return gone and any(headliner.legend is legend for headliner in shown.game.headliners)


def it_wants_that_species(shown):
    legend = legend_here(shown)
    troubled = legend.mood in (Mood.RESTLESS, Mood.ANGRY)
    return troubled and shown.names(legend.creature) and lacks_kin(shown.game, legend)


def only_a_resting_giant_takes_letters(shown):
    trial = staged(shown)
    species = headliner_of_wave(trial.game, trial.game.tuning.headliners.waves[-1])
    giant = wake_headliner(trial.game, species, add_soundsystem(trial.game, 1))
    meters = []
    for stage in (HeadlinerStage.PERFORMING, HeadlinerStage.OPEN):
        giant.enter(stage, trial.game.steps, 5)
        land_letter(trial.game, trial.witch, giant.creature, 1.0)
        meters.append(giant.meter)
    return meters[0] == 0 < meters[1]


REMARK_CLAIMS = {
    "giant": only_a_resting_giant_takes_letters,
    "blink": a_blink_passes_through_a_blow,
    "cycle": cycling_changes_who_is_next,
    "map": lambda shown: input_actions()["map"].gesture == "MAP",
    "quests": a_dream_wins_a_buff,
    "relics": a_relic_wins_a_legend_and_ends_its_dream,
    "weight": laggards_weigh,
    "slowed-time": a_circle_slows_time,
    "kin": only_other_species_fight,
    "enraged": the_enraged_take_no_letters,
    "forecast": lambda shown: forecast_notes(shown.game),
    "hype": letters_build_hype_for_a_drop,
    "opening-sidestep": the_answer_doubles_a_letter,
    "opening-close-in": the_answer_doubles_a_letter,
    "opening-get-behind": the_answer_doubles_a_letter,
    "opening-keep-moving": the_answer_doubles_a_letter,
    "opening-break-the-pack": the_answer_doubles_a_letter,
    "opening-wait-it-out": the_answer_doubles_a_letter,
    "no-hurry": the_enraged_stop_a_hurry,
    "shaken": a_blow_grounds_her,
    "crowded": holding_use_finds_room,
    "sparkled": letters_stay_in_a_circle,
    "last-native": the_last_would_be_missed,
    "relic-ends-dream": this_relic_would_end_a_dream,
    "dream": the_one_named_wins_the_buff_named,
    "dream-granted": lambda shown: legend_here(shown).quest_done and shown.game.slowed,
    "empty-bed": it_has_left_for_the_party,
    "nightmare": it_wants_that_species,
}

PROMPT_EVENTS = {
    "take back": "sigil_taken",
    "along": "leashed",
    "put down *": "sigil_placed",
    "hat on": "hat_taken",
    "a gift": "relic_taken",
    "put down the relic": "relic_dropped",
    "give the relic": "relic_given",
    "grant its dream": "quest_done",
}
"""The event that *use* must bring about, by the words that mark each prompt out."""


def use_does_as_prompted(trial, text):
    (kind,) = [kind for words, kind in PROMPT_EVENTS.items() if words in text]
    trial.tap(Button.USE)
    event = next((event for event in trial.events if event.kind.value == kind), None)
    if event is None or kind not in ("sigil_taken", "leashed", "sigil_placed"):
        return event is not None
    friend = trial.game.creatures[event.subject]
    return breed_name(friend.level, trial.game.species[friend.breed.species]) in text
