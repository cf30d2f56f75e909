"""Registers the commands, and runs the one that the command line names.

Command modules import the game inside their functions, so that `--help` answers at once.
"""

import sys

import typer

from coven_rush.cli import (
    art,
    balance,
    bench,
    check,
    doctor,
    music,
    play,
    replay,
    saves,
    shot,
    sim,
    tour,
)
from coven_rush.cli import map as map_
from coven_rush.cli.game_start import Automation
from coven_rush.cli.night_flags import with_code_joined, with_daily_date
from coven_rush.content.user_error import UserError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.command)
app.command("map")(map_.command)
app.command("sim")(sim.command)
app.command("replay")(replay.command)
app.command("saves")(saves.command)
app.command("tour")(tour.command)
app.command("shot")(shot.command)
app.add_typer(art.commands, name="art")
app.command("music")(music.command)
app.command("balance")(balance.command)
app.command("bench")(bench.command)
app.command("check")(check.command)
app.command("doctor")(doctor.command)


def run_command(automation: Automation | None) -> None:
    try:
        arguments = with_code_joined(with_daily_date(sys.argv[1:]))
        sys.exit(app(arguments, prog_name="coven-rush", standalone_mode=False, obj=automation))
    except typer.TyperException as usage_error:
        raise UserError(f"{usage_error.format_message()} (See --help.)") from usage_error
