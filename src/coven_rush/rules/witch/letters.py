"""Letters in flight: whom they make for, what they meet, and the meters that they fill."""

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.openings import letter_doubles, shrugs_off_letters
from coven_rush.rules.creatures.mobs import rouse_mob
from coven_rush.rules.creatures.roaming import greet
from coven_rush.rules.creatures.winning_back import join_party
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.party_level import add_buzz, invitation_buzz
from coven_rush.rules.headliners.winning_over import land_on_headliner
from coven_rush.rules.legends.moods import make_partying
from coven_rush.rules.legends.slowed_time import shut_out
from coven_rush.rules.maths import PI, cos, direction, sin
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Course, Letter
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.flight import refund_blinks
from coven_rush.rules.witch.hype import add_hype
from coven_rush.rules.witch.letter_courses import (
    DEGREE,
    bearing,
    fanned,
    flight_over,
    follow_course,
    head,
    heading_of,
    letter_range,
    new_letter,
    offshoot,
    post,
    reach_in_wind,
    turn_back,
)


def invitable(creature: Creature) -> bool:
    if creature.state is State.WILD:
        return creature.about or creature.dazed
    return creature.activity is Activity.ENTRANCED


def _takes_letters(creature: Creature) -> bool:
    """Whether letters make for it. They do for a headliner, though only its openings count."""
    return invitable(creature) or creature.activity is Activity.HEADLINE


def _may_party(creature: Creature) -> bool:
    """Whether it is a happy legend. Letters land on one, but never make for it."""
    return creature.breed.level is Level.LEGEND and creature.state is State.HAPPY and creature.about


def send(game: Game, witch: Witch, letter: Letter, heading: float, reach: float) -> None:
    """Sets a letter off, marked for the creature in reach that lies nearest to its line."""
    widening = 1.0 + witch.modifiers.homing_gain * game.tuning.buffs.homing_cone_share
    best = cos(min(PI, game.tuning.letters.homing_cone_deg * widening * DEGREE))
    east, north = cos(heading), sin(heading)
    reach = reach_in_wind(game, witch, reach, east, north)
    for creature in game.awake:
        if _open_to(letter, creature) and letter.gap_to(creature) <= reach:
            toward_x, toward_y = direction(creature.x - letter.x, creature.y - letter.y)
            alignment = toward_x * east + toward_y * north
            if alignment > best:
                letter.mark, best = creature, alignment
    head(game, witch, letter, heading)
    post(game, letter)


def send_from(game: Game, witch: Witch, origin: Body, heading: float) -> None:
    """Sets off a letter of hers from somewhere other than her hand."""
    reach = letter_range(game, witch)
    letter = new_letter(game, witch, Course.FLYING, flight_over(game, witch, reach))
    letter.put_at(origin.x, origin.y)
    letter.pierces = witch.modifiers.pierces
    letter.bounces = witch.modifiers.bounces
    send(game, witch, letter, heading, reach)


def write_to_neighbours(game: Game, witch: Witch, origin: Body, count: int) -> None:
    """Deals letters out to those in range who can be invited, nearest first."""
    reach = letter_range(game, witch)
    near = [one for one in game.awake if invitable(one) and origin.gap_to(one) <= reach]
    if not near:
        return
    near.sort(key=origin.gap_to)
    spread = game.tuning.buffs.extra_spread_deg * DEGREE / 2.0
    for index, aside in enumerate(fanned(0.0, count, spread)):
        send_from(game, witch, origin, bearing(origin, near[index % len(near)]) + aside)


def fly_letters(game: Game) -> None:
    if not game.letters:
        return
    strangers = _strangers(game)
    # A copy, since letters come and go meanwhile. Those that are made now move from the next step.
    for letter in game.letters.copy():
        if not _fly(game, game.witches[letter.id], letter, strangers):
            game.letters.remove(letter)


def _strangers(game: Game) -> list[Creature]:
    """The creatures near enough to meet a letter. Letters pass friends by, but for legends."""
    return [
        creature for creature in game.awake if creature.stride == 1 and _stops_letters(creature)
    ]


def _stops_letters(creature: Creature) -> bool:
    enraged = creature.state is State.ENRAGED and creature.about
    return enraged or invitable(creature) or _may_party(creature)


def _fly(game: Game, witch: Witch, letter: Letter, strangers: list[Creature]) -> bool:
    """One step of one letter. Says whether it goes on."""
    if letter.mark is not None and not _open_to(letter, letter.mark):
        letter.mark = None
    follow_course(game, witch, letter)
    if letter.course is not Course.ORBITING and shut_out(game, letter):
        game.emit(EventKind.LETTER_SPARKLED, letter)
        return False
    creature = _touch(game, witch, letter, strangers)
    if creature is not None and not _meet(game, witch, letter, creature):
        return False
    if letter.course is Course.RETURNING and letter.gap_to(witch) <= 0.0:
        return False
    if game.steps < letter.falls_at:
        return True
    if letter.returns:
        turn_back(game, witch, letter)
        return True
    if letter.course is not Course.TRAILING:
        game.emit(EventKind.LETTER_FELL, letter)
    return False


def _open_to(letter: Letter, creature: Creature) -> bool:
    return _takes_letters(creature) and creature.id not in letter.round.called_on


def _touch(game: Game, witch: Witch, letter: Letter, strangers: list[Creature]) -> Creature | None:
    """Finds the one that the letter meets, if any."""
    for creature in strangers:
        reach = letter.radius + creature.radius
        if -reach < creature.x - letter.x < reach and letter.gap_to(creature) <= 0.0:
            welcome = _takes_letters(creature) or _may_party(creature)
            in_the_way = creature.state is State.ENRAGED and not welcome
            if in_the_way and witch.modifiers.passes_enraged:
                # Or the buff would leave her no way to earn a drop in a siege.
                _count_for_hype(game, witch, letter, creature)
            elif in_the_way or (welcome and creature.id not in letter.round.called_on):
                return creature
    return None


def _meet(game: Game, witch: Witch, letter: Letter, creature: Creature) -> bool:
    """The letter lands on the creature, or is stopped by it. Says whether it goes on."""
    stopped = creature.state is State.ENRAGED and not invitable(creature)
    _count_for_hype(game, witch, letter, creature)
    witch.landed_letters += 1
    land_letter(game, witch, creature, letter.worth)
    if letter.course is Course.ORBITING:
        witch.orbit_spent_at = game.steps
    if stopped:
        return False
    letter.round.called_on.append(creature.id)
    _split(game, witch, letter)
    if letter.bounces > 0 and _bounce(game, witch, letter):
        return True
    letter.pierces -= 1
    return letter.pierces >= 0


def _count_for_hype(game: Game, witch: Witch, letter: Letter, creature: Creature) -> None:
    """A throw counts once. The entranced give none, or one drop would pay for the next."""
    if letter.round.throw > witch.landed_throw:
        witch.landed_throw = letter.round.throw
        witch.landed_letters = 0
        if creature.activity is not Activity.ENTRANCED and not game.slowed:
            add_hype(game, witch, game.tuning.drop.throw_hype_share)


def _split(game: Game, witch: Witch, letter: Letter) -> None:
    tuning = game.tuning.buffs
    reach = letter_range(game, witch) * tuning.split_range_share
    for heading in fanned(heading_of(letter), letter.splits, tuning.split_spread_deg * DEGREE):
        part = offshoot(game, letter, Course.FLYING, flight_over(game, witch, reach))
        send(game, witch, part, heading, reach)
    letter.splits = 0


def _bounce(game: Game, witch: Witch, letter: Letter) -> bool:
    """Turns the letter toward the nearest creature that it has not landed on, if there is one."""
    nearest: Creature | None = None
    least = reach = game.tuning.buffs.bounce_m
    for creature in game.awake:
        if _open_to(letter, creature) and letter.gap_to(creature) <= least:
            nearest, least = creature, letter.gap_to(creature)
    if nearest is None:
        return False
    letter.bounces -= 1
    letter.course = Course.FLYING
    letter.mark = nearest
    letter.falls_at = max(letter.falls_at, game.steps + 1 + flight_over(game, witch, reach))
    head(game, witch, letter, bearing(letter, nearest))
    return True


def land_letter(game: Game, witch: Witch, creature: Creature, worth: float) -> None:
    if creature.state is State.ENRAGED and witch.landed_letters > 1:
        # A throw's second letter counts a half at most, its third a third, and so on. So a storm
        # of letters wins more of the enraged than a plain throw does, but never a whole mob.
        worth = min(worth, 1.0 / witch.landed_letters)
    if creature.activity is Activity.HEADLINE:
        land_on_headliner(game, witch, game.headliner_of(creature), worth)
        return
    welcome = invitable(creature) or _may_party(creature)
    if game.slowed or not welcome or shrugs_off_letters(game, creature):
        game.emit(EventKind.LETTER_STOPPED, creature)
        return
    if creature.state is State.WILD:
        worth *= game.tuning.letters.wild_factor
    if letter_doubles(game, creature, witch):
        worth *= game.tuning.openings.letter_factor
        game.emit(EventKind.LETTER_DOUBLED, creature)
    if witch.modifiers.glitter_s > 0.0 and game.steps < creature.slowed_until:
        worth *= game.tuning.favour_effects.glitter_letter_factor
    creature.meter += worth
    creature.lettered_at = game.steps
    game.emit(EventKind.LETTER_LANDED, creature)
    if creature.meter < creature.breed.letters:
        return
    if creature.level is Level.LEGEND:
        make_partying(game, game.legend_of(creature))
    else:
        invite(game, witch, creature)


def invite(game: Game, witch: Witch, creature: Creature) -> None:
    """Makes a wild or an entranced creature happy, for good, and heals it."""
    won_back = creature.state is State.ENRAGED
    if won_back:
        join_party(game, creature)
        rouse_mob(game, creature)
    creature.state = State.HAPPY
    creature.health = creature.breed.health
    creature.meter = 0.0
    creature.target = None
    greet(game, creature, witch)
    refund_blinks(game, witch)
    if witch.modifiers.rumour_letters > 0:
        write_to_neighbours(game, witch, creature, witch.modifiers.rumour_letters)
    add_buzz(game, invitation_buzz(game, creature.level))
    game.emit(EventKind.WON_BACK if won_back else EventKind.INVITED, creature)


def ebb_meter(game: Game, creature: Creature) -> None:
    delay_s, per_s = game.tuning.letters.ebb_delay_s, game.tuning.letters.ebb_per_s
    if creature.level is Level.LEGEND:
        delay_s, per_s = game.tuning.legends.party_ebb_delay_s, game.tuning.legends.party_ebb_per_s
    if game.seconds_since(creature.lettered_at) > delay_s:
        creature.meter = max(0.0, creature.meter - per_s * STEP_S)
