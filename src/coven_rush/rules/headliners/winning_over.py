"""A headliner's openings, and the letters that win its phases."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.openings import answered
from coven_rush.rules.creatures.winning_back import join_party
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.party_level import add_buzz
from coven_rush.rules.headliners.audience import audience_of
from coven_rush.rules.legends.moods import make_reveller
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.buffs import grant_buff


def open_up(game: Game, headliner: Headliner, longer_s: float = 0.0) -> None:
    """Ends its routine. The harm that guards have done meanwhile lengthens the opening."""
    tuning = game.tuning.headliners
    from_guards = min(tuning.most_guard_s, headliner.guard_damage / tuning.guard_damage_per_s)
    seconds = headliner.act.phases[headliner.phase].opening_s + from_guards + longer_s
    headliner.enter(HeadlinerStage.OPEN, game.steps, seconds)
    headliner.guard_damage = 0.0
    headliner.meter_at_opening = headliner.meter
    headliner.routine += 1
    game.emit(EventKind.HEADLINER_OPENED, headliner.creature)


def stagger(game: Game, headliner: Headliner) -> None:
    """A drop has reached it, which breaks its routine or draws out its opening."""
    longer_s = game.tuning.headliners.drop_s
    if headliner.stage is HeadlinerStage.OPEN:
        headliner.next_at += steps_in(longer_s)
    elif headliner.stage is HeadlinerStage.PERFORMING:
        _cancel_blows(game, headliner)
        open_up(game, headliner, longer_s)


def answers_headliner(game: Game, headliner: Headliner, witch: Witch) -> bool:
    """Whether her letters would count in full, in its opening."""
    answer = headliner.act.answer
    if answer != "break-the-pack":
        return answered(game, answer, headliner.creature, witch, headliner.routine_began_at)
    return not shielding_kin(game, headliner)


def enraged_kin(game: Game, headliner: Headliner) -> list[Creature]:
    """Those that it has summoned, and that are neither beaten nor won back."""
    kin = [game.creatures[id] for id in headliner.kin]
    return [one for one in kin if one.state is State.ENRAGED and one.about]


def shielding_kin(game: Game, headliner: Headliner) -> list[Creature]:
    """Those that it has summoned, and that are still fighting for it."""
    return [one for one in enraged_kin(game, headliner) if one.activity is not Activity.ENTRANCED]


def land_on_headliner(game: Game, witch: Witch, headliner: Headliner, worth: float) -> None:
    creature, tuning = headliner.creature, game.tuning.headliners
    if headliner.stage is not HeadlinerStage.OPEN:
        game.emit(EventKind.LETTER_STOPPED, creature)
        return
    game.emit(EventKind.LETTER_LANDED, creature)
    creature.lettered_at = game.steps
    if answers_headliner(game, headliner, witch):
        game.emit(EventKind.LETTER_DOUBLED, creature)
        worth *= game.tuning.openings.letter_factor
    else:
        worth *= tuning.wrong_answer_share
    throwers = max(1, len(audience_of(game, headliner)))
    letters = headliner.act.phases[headliner.phase].letters * throwers * tuning.letters_factor
    most = headliner.meter_at_opening + tuning.opening_share
    gained = worth / (letters * (1.0 + tuning.later_gain * headliner.number))
    headliner.meter = min(most, headliner.meter + gained)
    if headliner.meter >= 1.0:
        _win_phase(game, headliner)
    elif headliner.meter == most:
        headliner.enter(HeadlinerStage.REELING, game.steps, tuning.recover_s)


def _win_phase(game: Game, headliner: Headliner) -> None:
    """Its kin change sides, and each witch in the fight gets a hit back."""
    _cancel_blows(game, headliner)
    for creature in enraged_kin(game, headliner):
        join_party(game, creature)
    for witch in audience_of(game, headliner):
        if witch.hits_left < game.tuning.hits.count:
            witch.hits_left += 1
            game.emit(EventKind.HIT_REGAINED, witch)
    if headliner.phase + 1 == len(headliner.act.phases):
        _win_over(game, headliner)
        return
    headliner.phase += 1
    headliner.meter = 0.0
    headliner.routine = 0
    headliner.enter(HeadlinerStage.REELING, game.steps, game.tuning.headliners.reel_s)
    game.emit(EventKind.HEADLINER_PHASE, headliner.creature)


def _win_over(game: Game, headliner: Headliner) -> None:
    """It joins the party. It will dream no more, so it gives its buff now."""
    legend, creature = headliner.legend, headliner.creature
    species = game.species[creature.breed.species]
    headliner.meter = 1.0
    headliner.enter(HeadlinerStage.WON, game.steps)
    make_reveller(game, legend)
    area = game.island.area_at(creature.x, creature.y)
    game.emit_at(EventKind.HEADLINER_WON, creature.x, creature.y, area, creature.id, species)
    if not legend.quest_done:
        legend.quest_done_at = game.steps
        for witch in game.witches:
            grant_buff(game, witch, species)
    add_buzz(game, game.tuning.favours.headliner_buzz)


def _cancel_blows(game: Game, headliner: Headliner) -> None:
    game.pattern_blows = [blow for blow in game.pattern_blows if blow.headliner is not headliner]
