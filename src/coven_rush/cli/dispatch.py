"""Runs the command line, and turns any user error into one line and exit status 2.

Typer takes about a fifth of a launch to load, so a launch with no arguments does without it.
"""

import sys

from coven_rush.cli.game_start import Automation, start_game
from coven_rush.cli.interrupts import INTERRUPTED_STATUS
from coven_rush.content.user_error import UserError
from coven_rush.system.stderr_messages import print_warning

USER_ERROR_STATUS = 2


def run(automation: Automation | None) -> None:
    try:
        if len(sys.argv) == 1:
            start_game(automation)
        else:
            from coven_rush.cli.main import run_command

            run_command(automation)
    except UserError as error:
        print_warning(" ".join(str(error).split()))
        sys.exit(USER_ERROR_STATUS)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED_STATUS)
