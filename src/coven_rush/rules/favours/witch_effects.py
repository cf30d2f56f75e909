"""What favours add to her blink and to the hits that she takes."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.nearby_foes import foes_near, throw_back
from coven_rush.rules.maths import TAU
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hype import add_hype
from coven_rush.rules.witch.letter_courses import bearing
from coven_rush.rules.witch.letters import send_from


def fling_ring(game: Game, witch: Witch, origin: Body, count: int, turned: float = 0.0) -> None:
    for index in range(count):
        send_from(game, witch, origin, turned + TAU * index / count)


def follow_blink(game: Game, witch: Witch, x: float, y: float) -> None:
    """She has just blinked away from a place."""
    modifiers, tuning = witch.modifiers, game.tuning.favour_effects
    start = Body(witch.id, witch.area, x, y, 0.0)
    if modifiers.glitter_s > 0.0:
        for foe in foes_near(game, start, tuning.glitter_m):
            foe.slowed_share = min(foe.slowed_share, tuning.glitter_share)
            foe.slowed_until = max(foe.slowed_until, game.steps + steps_in(modifiers.glitter_s))
        game.emit(EventKind.GLITTERED, start)
    if modifiers.sleight_m > 0.0:
        for shot in _hostile_shots(game, start, modifiers.sleight_m):
            _return_as_letter(game, witch, shot)
    fling_ring(game, witch, start, modifiers.blink_ring_letters)


def follow_hit(game: Game, witch: Witch) -> None:
    if witch.modifiers.drama_share == 0.0:
        return
    reach = game.tuning.favour_effects.outburst_m
    add_hype(game, witch, witch.modifiers.drama_share)
    throw_back(game, witch, foes_near(game, witch, reach), reach)
    game.emit(EventKind.OUTBURST, witch)


def catch_in_orbit(game: Game, witch: Witch) -> None:
    """One shot at a time, since the orbit has to refill."""
    tuning = game.tuning.buffs
    if not witch.on_ground or game.seconds_since(witch.orbit_spent_at) < tuning.orbit_refill_s:
        return
    shots = _hostile_shots(game, witch, tuning.orbit_m)
    if shots:
        witch.orbit_spent_at = game.steps
        _return_as_letter(game, witch, shots[0])


def _hostile_shots(game: Game, centre: Body, reach: float) -> list[Shot]:
    near = [shot for shot in game.shots if centre.gap_to(shot) <= reach]
    return [shot for shot in near if hostile(game.creatures[shot.id])]


def _return_as_letter(game: Game, witch: Witch, shot: Shot) -> None:
    game.shots.remove(shot)
    send_from(game, witch, shot, bearing(shot, game.creatures[shot.id]))
    game.emit_at(EventKind.SHOT_CAUGHT, shot.x, shot.y, witch.area, witch.id)
