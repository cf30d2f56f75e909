"""The throw button, and the patterns of letters that a witch's buffs make of it."""

from coven_rush.content.world.buffs import Modifiers
from coven_rush.rules.clock import steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.maths import PI, TAU, atan2, cos, direction
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.letter import Course
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.letter_courses import (
    DEGREE,
    bearing,
    fanned,
    flight_over,
    leave_letters,
    letter_range,
    new_letter,
)
from coven_rush.rules.witch.letters import invitable, send


def handle_throw_button(game: Game, witch: Witch) -> None:
    if not witch.on_ground:
        witch.volley_held = 0
        return
    _echo(game, witch)
    if witch.held & Button.THROW:
        _throw(game, witch)
        if witch.modifiers.volley_letters > 0:
            witch.volley_held += 1
    elif witch.volley_held > 0:
        if volley_charge(game, witch) == 1.0:
            _loose_volley(game, witch)
        witch.volley_held = 0


def volley_charge(game: Game, witch: Witch) -> float:
    """From 0 to 1, when letting go looses a volley. Always 0 without a buff that gives one."""
    return min(1.0, witch.volley_held / steps_in(game.tuning.buffs.volley_charge_s))


def adds_copies(gives: Modifiers) -> bool:
    """Whether a buff adds letters to her throws, which count for `buffs.copy_share` each."""
    in_pattern = gives.extra_letters + gives.fan_pairs + gives.backward_letters
    return in_pattern + gives.echoes + gives.ring_letters + gives.volley_letters > 0


def _throw(game: Game, witch: Witch) -> None:
    modifiers = witch.modifiers
    interval_s = game.tuning.letters.interval_s / (1.0 + modifiers.throw_rate_gain)
    if game.steps - witch.threw_at < steps_in(interval_s):
        return
    witch.threw_at = game.steps
    witch.throws += 1
    headings = _pattern(game, witch)
    if witch.throws % game.tuning.buffs.ring_throws == 0:
        aim, count = _aim(witch), modifiers.ring_letters
        headings += [aim + TAU * (index + 0.5) / count for index in range(count)]
    _loose(game, witch, headings, originals=1)
    leave_letters(game, witch, modifiers.dropped_letters)


def _echo(game: Game, witch: Witch) -> None:
    since = game.steps - witch.threw_at
    gap = steps_in(game.tuning.buffs.echo_s)
    if since <= gap * witch.modifiers.echoes and since % gap == 0:
        _loose(game, witch, _pattern(game, witch), originals=0)


def _loose_volley(game: Game, witch: Witch) -> None:
    count = witch.modifiers.volley_letters
    spread = game.tuning.buffs.volley_arc_deg * DEGREE / max(1, count - 1)
    _loose(game, witch, fanned(_aim(witch), count, spread), originals=0)


def _pattern(game: Game, witch: Witch) -> list[float]:
    """The headings of an ordinary throw."""
    tuning, modifiers = game.tuning.buffs, witch.modifiers
    aim = _aim(witch)
    spread = tuning.extra_spread_deg * DEGREE
    headings = fanned(aim, 1 + modifiers.extra_letters, spread)
    for pair in range(1, modifiers.fan_pairs + 1):
        aside = pair * tuning.fan_spread_deg * DEGREE
        headings += [aim - aside, aim + aside]
    if modifiers.backward_letters > 0:
        headings += fanned(_behind(game, witch, aim + PI), modifiers.backward_letters, spread)
    return headings


def _behind(game: Game, witch: Witch, back: float) -> float:
    """The heading of the nearest wild creature at her back, or else straight back."""
    heading, least = back, letter_range(game, witch)
    widest = cos(game.tuning.buffs.backward_cone_deg * DEGREE)
    for creature in game.awake:
        if invitable(creature) and witch.gap_to(creature) < least:
            toward = bearing(witch, creature)
            if cos(toward - back) > widest:
                heading, least = toward, witch.gap_to(creature)
    return heading


def _aim(witch: Witch) -> float:
    east, north = direction(witch.aim_x - witch.x, witch.aim_y - witch.y)
    return atan2(north, east)


def _loose(game: Game, witch: Witch, headings: list[float], *, originals: int) -> None:
    """Throws a letter on each heading. Those after the first `originals` are copies."""
    modifiers = witch.modifiers
    reach = letter_range(game, witch)
    for index, heading in enumerate(headings):
        letter = new_letter(game, witch, Course.FLYING, flight_over(game, witch, reach))
        letter.worth = 1.0 if index < originals else game.tuning.buffs.copy_share
        letter.pierces = modifiers.pierces
        letter.bounces = modifiers.bounces
        letter.trail = modifiers.trail_letters
        letter.returns = modifiers.returns > 0
        send(game, witch, letter, heading, reach)
    game.emit(EventKind.LETTER_THROWN, witch)
