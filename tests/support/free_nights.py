"""New nights of Classic or Rush, as the command line would make them."""

from coven_rush.cli.command_setup import spec_from_flags
from coven_rush.content.tour.night_choice import NightChoice


def free_night(seed, pace="classic", settings=None):
    return spec_from_flags(NightChoice(seed, pace), None, settings).new_game()
