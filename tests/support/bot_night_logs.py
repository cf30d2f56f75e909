"""Short nights played by bots, with a log of their events to check the results against."""

from functools import cache

from support.rules_scene import tuned

from coven_rush.rules.state.game import Outcome
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.session import Session
from coven_rush.tools.bot_resuming import bots_for

SHORT = ("dawn.last_wave=8", "boot.ring_s=20", "soundsystems.health=1000", "island.areas=60")


def play_to_the_end(bot, seed, *settings):
    """Returns the session, and every event so far."""
    game = NightSpec(seed, tuned("rush", *SHORT, *settings)).new_game()
    session, events = Session(game, bots_for(game, bot)), []
    while game.outcome is Outcome.RUNNING:
        events += session.step()
    return session, events


@cache
def finished_night(bot, seed):
    session, events = play_to_the_end(bot, seed)
    return session.game, events
