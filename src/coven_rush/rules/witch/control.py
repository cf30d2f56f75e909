"""One step of one witch."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.favours.offers import update_offer
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.maths import capped
from coven_rush.rules.night.boot import step_off
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.bass_drop import cue_drop
from coven_rush.rules.witch.flight import blink, change_height, fly, rise_or_land
from coven_rush.rules.witch.hits import lie_knocked_out, regain_hits
from coven_rush.rules.witch.leash_load import laden_move
from coven_rush.rules.witch.letter_courses import fill_orbit
from coven_rush.rules.witch.sigil_stack import cycle
from coven_rush.rules.witch.throws import handle_throw_button
from coven_rush.rules.witch.use_button import handle_use_button


def step_witch(game: Game, witch: Witch, intent: Intent) -> None:
    pressed = intent.buttons & ~witch.held
    witch.held = intent.buttons
    witch.previous_altitude = witch.altitude
    witch.aim_x = intent.aim_x / CENTIMETRES
    witch.aim_y = intent.aim_y / CENTIMETRES
    move_x, move_y = capped(intent.move_x / FULL_TILT, intent.move_y / FULL_TILT, 1.0)
    moving = move_x != 0.0 or move_y != 0.0
    update_offer(game, witch, intent.choice)

    if witch.phase is Phase.AT_DECKS and (moving or pressed & Button.RISE):
        step_off(game, witch)
    if witch.phase is Phase.CASTING:
        if game.steps - witch.phase_began_at >= steps_in(game.tuning.boot.cast_s):
            witch.enter(Phase.AT_DECKS, game.steps)
    elif witch.phase is Phase.KNOCKED_OUT:
        fly(game, witch, 0.0, 0.0)
        lie_knocked_out(game, witch)
    elif witch.phase is not Phase.AT_DECKS:
        _ride(game, witch, pressed, move_x, move_y)


def _ride(game: Game, witch: Witch, pressed: int, move_x: float, move_y: float) -> None:
    if pressed & Button.RISE:
        rise_or_land(game, witch)
    change_height(game, witch)
    laden_x, laden_y = laden_move(game, witch, move_x, move_y)
    fly(game, witch, laden_x, laden_y)
    if pressed & Button.BLINK:
        blink(game, witch, move_x, move_y)
    witch.area = game.island.area_at(witch.x, witch.y)
    if pressed & Button.DROP:
        cue_drop(game, witch)
    handle_throw_button(game, witch)
    fill_orbit(game, witch)
    if pressed & Button.CYCLE:
        cycle(game, witch)
    handle_use_button(game, witch, pressed & Button.USE != 0)
    regain_hits(game, witch)
