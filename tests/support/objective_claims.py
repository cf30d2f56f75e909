"""What each objective claims, stated apart from the code that chooses it.

Each function takes a `ShownHint` and says whether it is true. Where it can, it does as the hint
says on a copy of the game, and looks for what was promised.
"""

import math
import re

from coven_rush.rules import scene_setup
from coven_rush.rules.clock import NEVER
from coven_rush.rules.intent import FULL_TILT, Button
from coven_rush.rules.legends.kin import has_kin
from coven_rush.rules.night.gatecrashers import admit_gatecrashers
from coven_rush.rules.night.waves import land_wave
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, Rune, State
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Hat, Phase
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.letter_courses import letter_range
from coven_rush.rules.witch.letters import land_letter
from coven_rush.ui.rich_text import display_name

IN_SIGHT_M = 60


def apart(one, other):
    return math.hypot(one.x - other.x, one.y - other.y)


def enraged(game):
    animals = (one for one in game.creatures if one.level is not Level.LEGEND)
    return [one for one in animals if one.state is State.ENRAGED and one.about]


def attackers_of(game, area):
    """The species that are attacking an area, or are on their way to."""
    here = {game.species[one.breed.species] for one in enraged(game) if besieges(one, {area})}
    bands = (band for band in game.gatecrashes if band.area == area)
    return here | {game.island.areas[band.origin].species for band in bands}


def besieges(creature, areas):
    return creature.siege is not None and creature.siege.standing and creature.siege.area in areas


def would_fight(shown, friends, species):
    return any(one.level > Level.BABY and species - {shown.species_of(one)} for one in friends)


def after_next_wave(shown):
    trial = shown.trial()
    trial.game.gatecrashes = []
    land_wave(trial.game)
    return trial.game


def target_area(shown):
    return shown.game.island.area_at(shown.target.x, shown.target.y)


def target_is_in_the_place_named(shown):
    return "place" not in shown.fields or target_area(shown) in shown.areas_named()


def creature_pointed_at(shown):
    target = shown.target
    return shown.game.creatures[target.creature] if isinstance(target, Rune) else target


# Flying


def moves(shown):
    trial = shown.trial()
    return trial.until(lambda: apart(trial.witch, shown.witch) > 1, 1, move=(FULL_TILT, 0))


def rises(shown):
    trial = shown.trial()
    trial.tap(Button.RISE)
    return trial.emitted("rise") and shown.target is not None


def lands_at_the_target(shown):
    trial = shown.trial()
    trial.tap(Button.RISE)
    return trial.emitted("land") and shown.away(shown.target) < IN_SIGHT_M


def hurries(shown):
    trial = shown.trial()
    trial.game.countdown_gone = shown.game.countdown_gone
    trial.step(Button.HURRY)
    alone = len(shown.game.witches) == 1
    return trial.game.hurrying and alone != ("together" in shown.text)


def stands_in_slowed_time(shown):
    return shown.game.slowed


def no_wave_is_left(shown):
    return len(shown.game.soundsystems) == len(shown.game.island.route)


def fighting_goes_on(shown):
    angry = any(legend.mood is Mood.ANGRY for legend in shown.game.legends.values())
    return angry or enraged(shown.game) or shown.game.gatecrashes or shown.game.headliner_up


def wakes_at_home(shown):
    trial = shown.trial()
    return trial.until(lambda: trial.witch.phase is Phase.AT_DECKS, 20) and trial.witch.area == 0


def gets_her_hat(shown):
    trial = shown.trial(at=shown.target)
    trial.tap(Button.USE)
    return shown.witch.hat is Hat.DROPPED and trial.witch.hat is Hat.WORN


# Getting friends


def can_be_invited(shown, creature):
    """Whether letters count on it, once she is out of any circle and it is between attacks."""
    trial = shown.trial()
    copy = trial.own(creature)
    trial.game.slowed = False
    if copy.attacking:
        copy.activity = Activity.CHASE
    land_letter(trial.game, trial.witch, copy, 1.0)
    return copy.meter > creature.meter or copy.state is not creature.state


def leads_to_a_wild_one(shown):
    creature = shown.target
    level_fits = ("baby" in shown.text) == (creature.level is Level.BABY)
    wild = creature.state is State.WILD and can_be_invited(shown, creature)
    return wild and level_fits and shown.names(creature)


def letters_reach_it(shown):
    """She can throw, it is in range, and letters count on it."""
    in_range = shown.away(shown.target) <= letter_range(shown.game, shown.witch)
    trial = shown.trial()
    aim = trial.own(shown.target)
    trial.until(lambda: trial.emitted("letter_thrown"), 1, hold=Button.THROW, aim=aim)
    thrown = trial.emitted("letter_thrown") and not shown.game.slowed
    return thrown and in_range and leads_to_a_wild_one(shown)


def use_takes_it(shown):
    creature = creature_pointed_at(shown)
    trial = shown.trial(at=shown.target)
    if trial.witch.hat is Hat.DROPPED:
        trial.witch.hat = Hat.WORN
    before = len(trial.witch.stack)
    trial.tap(Button.USE)
    taken = trial.witch.stack[before:]
    return bool(taken) and shown.names(creature) and shown.names(taken[0])


def can_be_had(shown):
    """Whether the target is one that she can get, without leaving a legend with no kin."""
    creature = creature_pointed_at(shown)
    if not isinstance(creature, Creature) or not shown.names(creature):
        return False
    trial = shown.trial()
    legends = [legend for legend in trial.game.legends.values() if not legend.befriended]
    same = [legend for legend in legends if legend.creature.breed.species == creature.breed.species]
    content = [legend for legend in same if has_kin(trial.game, legend)]
    trial.own(creature).activity = Activity.GONE
    if not all(has_kin(trial.game, legend) for legend in content):
        return False
    return can_be_invited(shown, creature) if creature.state is State.WILD else use_takes_it(shown)


def leads_to_ripe_berries(shown):
    area = target_area(shown)
    bush = shown.game.island.areas[area].bushes.index(shown.target)
    ripe = not any((each.area, each.bush) == (area, bush) for each in shown.game.pickings)
    growing = [friend for friend in shown.witch.stack if friend.level < Level.ADULT]
    counted = any(str(friend.berries) == shown.fields["eaten"] for friend in growing)
    return ripe and counted


def a_friend_eats(shown):
    trial = shown.trial()
    return leads_to_ripe_berries(shown) and trial.until(lambda: trial.emitted("berry_eaten"), 60)


# Fights


def enraged_in_sight(shown):
    near = [one for one in enraged(shown.game) if shown.away(one) < IN_SIGHT_M]
    return sorted(near, key=shown.away) if shown.witch.on_ground else []


def a_drop_makes_them_dance(shown):
    if not (near := enraged_in_sight(shown)):
        return False
    trial = shown.trial(at=near[0])
    trial.game.slowed = shown.game.slowed
    trial.step(Button.DROP)
    return trial.until(lambda: trial.emitted("entranced") or not trial.own(near[0]).about, 1)


def dancers_can_be_won(shown):
    dancers = (one for one in enraged(shown.game) if one.activity is Activity.ENTRANCED)
    near = (one for one in dancers if shown.away(one) < 2 * IN_SIGHT_M)
    can_throw = shown.witch.on_ground and not shown.game.slowed
    return can_throw and any(can_be_invited(shown, one) for one in near)


def throws_build_hype(shown):
    if not (near := enraged_in_sight(shown)) or shown.game.slowed:
        return False
    trial = shown.trial()
    foe = trial.own(near[0])
    # She is put on top of it, and must not be taken into a circle that it runs through.
    for legend in trial.game.legends.values():
        legend.circle_radius = 0.0
    for _ in range(120):
        trial.put_witch(foe)
        trial.step(Button.THROW, aim=foe)
        if trial.witch.hype > shown.witch.hype or not foe.about:
            return True
    return False


def one_hit_knocks_her_out(shown):
    trial = shown.trial()
    hit_witch(trial.game, trial.witch)
    return trial.witch.phase is Phase.KNOCKED_OUT and enraged_in_sight(shown)


def friends_go_for_the_enraged(shown):
    trial = shown.trial()
    near = [trial.own(one) for one in enraged_in_sight(shown)]
    return trial.until(lambda: any(one.target in near for one in trial.game.wary), 3)


def only_a_guard_would_help(shown):
    near = enraged_in_sight(shown)
    species = {shown.species_of(one) for one in near}
    helpless = not shown.game.tuning.drop.enabled and not would_fight(
        shown, shown.witch.stack, species
    )
    return near and helpless and can_be_had(shown)


# Attacks elsewhere


def home_is_attacked(shown):
    game = shown.game
    if any(besieges(one, {0}) for one in enraged(game)):
        return True
    giants = (legend.creature for legend in game.legends.values() if legend.mood is Mood.ANGRY)
    pounded = (headliner.siege for headliner in game.headliners if not headliner.won)
    return any(each in game.speakers for each in [*pounded, *(one.target for one in giants)])


def leads_to_a_headliner(shown):
    up = [headliner.creature for headliner in shown.game.headliners if not headliner.won]
    return shown.target in up and shown.names(shown.target)


def her_friends_could_defend_it(shown):
    attackers = attackers_of(shown.game, shown.target.area)
    return target_is_in_the_place_named(shown) and would_fight(shown, shown.witch.stack, attackers)


def guards_left(shown):
    """Those whom *use* leaves near enough to the target to see whoever comes for it."""
    left = shown.trial().use_as_told(shown.text)
    return [
        one for one in left if apart(one.rune, shown.target) <= shown.game.tuning.fights.notice_m
    ]


def leaves_defenders(shown):
    return would_fight(shown, guards_left(shown), attackers_of(shown.game, shown.target.area))


def its_attackers_can_be_won_back(shown):
    game, areas = shown.game, shown.areas_named()
    pointed = shown.target.siege if isinstance(shown.target, Creature) else shown.target
    attacked = any(besieges(one, {pointed.area}) for one in enraged(game))
    return game.tuning.drop.enabled and attacked and pointed.area in areas


def fetches_one_who_would_fight_there(shown):
    guard, later = creature_pointed_at(shown), after_next_wave(shown)
    attackers = (
        attackers_of(shown.game, area) | attackers_of(later, area) for area in shown.areas_named()
    )
    return can_be_had(shown) and any(would_fight(shown, [guard], each) for each in attackers)


# The waves to come


def the_next_wave_lands_there(shown):
    new = after_next_wave(shown).soundsystems[len(shown.game.soundsystems) :]
    return target_is_in_the_place_named(shown) and any(apart(one, shown.target) < 1 for one in new)


def takes_a_friend_to_the_next_stone(shown):
    return shown.witch.stack and the_next_wave_lands_there(shown)


def leaves_a_guard_at_the_next_stone(shown):
    fighters = [guard for guard in guards_left(shown) if guard.level > Level.BABY]
    return fighters and the_next_wave_lands_there(shown)


def the_wave_would_enrage_it(shown):
    """Unless a favour lets it in: the line promises only that it lives where that wave lands."""
    creature, game = shown.target, shown.game
    wave, coven = int(shown.fields["wave"]), len(game.witches)
    taken = game.island.route[(wave - 1) * coven : wave * coven]
    lives_there = creature.area in taken and creature.area in shown.areas_named()
    return wave > game.waves and lives_there and leads_to_a_wild_one(shown)


def a_headliner_comes_there(shown):
    new = after_next_wave(shown).headliners[len(shown.game.headliners) :]
    on_time = int(shown.fields.get("wave", shown.game.waves + 1)) == shown.game.waves + 1
    there = any(apart(one.siege, shown.target) < 1 for one in new)
    return there and on_time and target_is_in_the_place_named(shown)


def next_attackers(shown):
    """The species of each gatecrasher that the next wave sends to the target."""
    later = after_next_wave(shown)
    born = len(later.creatures)
    later.steps = max([band.due_at for band in later.gatecrashes], default=later.steps)
    admit_gatecrashers(later)
    crashers = (one for one in later.creatures[born:] if besieges(one, {target_area(shown)}))
    return [later.species[one.breed.species] for one in crashers]


def her_friends_could_guard_it(shown):
    fit = would_fight(shown, shown.witch.stack, set(next_attackers(shown)))
    return fit and target_is_in_the_place_named(shown)


def leaves_guards_against_those_counted(shown):
    counts = re.findall(r"\*(\d+)\* <([\w-]+)>", shown.text)
    counted = [species for count, species in counts for _ in range(int(count))]
    coming = next_attackers(shown)
    return sorted(counted) == sorted(coming) and would_fight(shown, guards_left(shown), set(coming))


# Legends


def troubled_legends_named(shown):
    legends = (one for area, one in shown.game.legends.items() if area in shown.areas_named())
    troubled = (legend for legend in legends if legend.mood in (Mood.RESTLESS, Mood.ANGRY))
    return [legend for legend in troubled if shown.names(legend.creature)]


def kin_is_on_its_way(game, legend):
    runes = (one.rune for one in game.leashed if one.breed.species == legend.creature.breed.species)
    return any(
        rune and game.island.area_at(rune.x, rune.y) == legend.creature.area for rune in runes
    )


def lacks_kin(game, legend):
    return not has_kin(game, legend) and not kin_is_on_its_way(game, legend)


def fetches_kin_that_is_lacked(shown):
    lacking = any(lacks_kin(shown.game, legend) for legend in troubled_legends_named(shown))
    return lacking and can_be_had(shown)


def carries_kin_to_a_troubled_legend(shown):
    wanted = {legend.creature.area: legend for legend in troubled_legends_named(shown)}
    legend = wanted.get(target_area(shown))
    carried = {friend.breed.species for friend in shown.witch.stack}
    return legend is not None and legend.creature.breed.species in carried


def calms_the_legend(shown):
    """The friend is put beside its rune, to spare the wait while it walks there."""
    trial = shown.trial()
    legend = trial.game.legends[shown.witch.area]
    left = trial.use_as_told(shown.text)
    for friend in left:
        friend.put_at(friend.rune.x, friend.rune.y)
        friend.health = math.inf
    named = bool(left) and shown.names(left[0])
    return named and trial.until(lambda: trial.emitted("legend_calmed", legend.creature), 6)


def keeps_the_legend_company(shown):
    trial = shown.trial()
    legend = trial.game.legends[shown.witch.area]
    left = trial.use_as_told(shown.text)
    if not left or not shown.names(left[0]) or not kin_is_on_its_way(trial.game, legend):
        return False
    return is_missed(trial, left[0], legend)


def is_missed(trial, creature, legend):
    """Whether a legend would have no kin without it, once all who are only passing have gone."""
    for other in trial.game.creatures:
        passing = other.state is State.ENRAGED or other.dazed or other in trial.witch.stack
        if (passing or other is creature) and other.level is not Level.LEGEND:
            other.activity = Activity.GONE
    can_stir = not legend.befriended and legend.mood is not Mood.HEADLINING
    return can_stir and not has_kin(trial.game, legend)


def carries_one_dreamt_of(shown):
    trial = shown.trial(at=shown.target)
    legend = trial.game.legends[target_area(shown)]
    for friend in [one for one in trial.witch.stack if shown.names(one)]:
        trial.witch.carried = [friend]
        scene_setup.place_sigil(trial.game, trial.witch, legend.bed.x, legend.bed.y)
    species = display_name(shown.species_of(legend.creature))
    named = "name" not in shown.fields or shown.fields["species"] == species
    return named and legend.quest_done_at == trial.game.steps


def grants_the_dream(shown):
    trial = shown.trial()
    left = trial.use_as_told(shown.text)
    return trial.emitted("quest_done") and shown.names(left[0])


def cycling_brings_it_next(shown):
    """It is not next already, and neither is one that would do as well."""
    trial = shown.trial()
    (friend,) = [one for one in trial.witch.stack if shown.names(one)]
    bottom = trial.witch.carried[-1]
    if isinstance(bottom, Creature) and bottom.breed is friend.breed:
        return False
    for _ in trial.witch.carried:
        trial.tap(Button.CYCLE)
        if trial.witch.carried[-1] is friend:
            return True
    return False


def use_would_not_put_it_down(shown):
    return shown.names(shown.witch.stack[-1]) and not shown.trial().use_as_told("Press [use]")


OBJECTIVE_CLAIMS = {
    "move": moves,
    "rise": rises,
    "landing": lands_at_the_target,
    "invite/way": leads_to_a_wild_one,
    "invite": letters_reach_it,
    "invite-fighter": letters_reach_it,
    "leash/way": use_takes_it,
    "leash": use_takes_it,
    "take-back/way": use_takes_it,
    "take-back": use_takes_it,
    "feed/way": leads_to_ripe_berries,
    "feed": a_friend_eats,
    "park/way": takes_a_friend_to_the_next_stone,
    "park": leaves_a_guard_at_the_next_stone,
    "home": home_is_attacked,
    "win-back": dancers_can_be_won,
    "drop": a_drop_makes_them_dance,
    "build-hype": throws_build_hype,
    "look-to-home": home_is_attacked,
    "last-hit": one_hit_knocks_her_out,
    "let-friends-fight": friends_go_for_the_enraged,
    "fly-off": only_a_guard_would_help,
    "knocked-out": wakes_at_home,
    "face-headliner": leads_to_a_headliner,
    "defend/way": her_friends_could_defend_it,
    "defend": leaves_defenders,
    "win-them-back": its_attackers_can_be_won_back,
    "fetch-guard": fetches_one_who_would_fight_there,
    "fetch-kin": fetches_kin_that_is_lacked,
    "return-kin/way": carries_kin_to_a_troubled_legend,
    "return-kin": calms_the_legend,
    "leave-kin": keeps_the_legend_company,
    "grant-dream/way": carries_one_dreamt_of,
    "grant-dream": grants_the_dream,
    "cycle-to": cycling_brings_it_next,
    "make-room": use_would_not_put_it_down,
    "invite-locals": the_wave_would_enrage_it,
    "await-headliner/way": a_headliner_comes_there,
    "await-headliner": a_headliner_comes_there,
    "post-guards/way": her_friends_could_guard_it,
    "post-guards": leaves_guards_against_those_counted,
    "guard-against-raid/way": her_friends_could_guard_it,
    "guard-against-raid": leaves_guards_against_those_counted,
    "fetch-hat/way": gets_her_hat,
    "fetch-hat": gets_her_hat,
    "hurry": hurries,
    "hurry-together": hurries,
    "leave-circle": stands_in_slowed_time,
    "wait": fighting_goes_on,
    "roam": no_wave_is_left,
    "night-won": lambda shown: shown.game.dawn_at != NEVER and shown.game.stars > 0,
    "after-dawn": lambda shown: shown.game.dawn_at != NEVER and not shown.game.party_over,
}
