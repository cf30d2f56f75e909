"""Runs the command line, and turns any user error into one line and exit status 2.

Typer takes about a fifth of a launch to load, so the usual launches are recognised without it.
"""

import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

from coven_rush.cli.game_start import Automation, start_game
from coven_rush.cli.interrupts import INTERRUPTED_STATUS
from coven_rush.content.user_error import UserError
from coven_rush.content.world.seeds import MAX_SEED
from coven_rush.system.stderr_messages import print_warning

USER_ERROR_STATUS = 2
USUAL_FLAGS = re.compile(r"(?:--seed\0(?P<seed>[0-9]{1,19})\0|--pace\0(?P<pace>classic|rush)\0)*")
"""Matches arguments that are each followed by a NUL, which no argument can contain."""


class UsualLaunch(NamedTuple):
    seed: int | None
    pace: str | None


def run(automation: Automation | None) -> None:
    try:
        if launch := usual_launch(sys.argv[1:]):
            start_game(automation, seed=launch.seed, pace=launch.pace)
        else:
            from coven_rush.cli.main import run_command

            run_command(automation)
    except UserError as error:
        print_warning(" ".join(str(error).split()))
        sys.exit(USER_ERROR_STATUS)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED_STATUS)


def usual_launch(arguments: Sequence[str]) -> UsualLaunch | None:
    """None if there is anything but a valid `--seed` and a valid `--pace`. Neither is needed."""
    flags = USUAL_FLAGS.fullmatch("".join(f"{argument}\0" for argument in arguments))
    if flags is None:
        return None
    seed = int(flags["seed"]) if flags["seed"] else None
    return UsualLaunch(seed, flags["pace"]) if seed is None or seed <= MAX_SEED else None
