"""Gathers the commands, and turns any mistake into one line and exit status 2.

Command modules import the game inside their functions, so that `--help` answers at once.
"""

import sys

import typer

from coven_rush.cli import art, balance, bench, check, doctor, music, play, replay, saves, shot, sim
from coven_rush.cli import map as map_
from coven_rush.content.errors import Mistake
from coven_rush.system.stderr_messages import print_warning

MISTAKE_STATUS = 2

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.command)
app.command("map")(map_.command)
app.command("sim")(sim.command)
app.command("replay")(replay.command)
app.command("saves")(saves.command)
app.command("shot")(shot.command)
app.add_typer(art.commands, name="art")
app.command("music")(music.command)
app.command("balance")(balance.command)
app.command("bench")(bench.command)
app.command("check")(check.command)
app.command("doctor")(doctor.command)


def run() -> None:
    try:
        sys.exit(app(prog_name="coven-rush", standalone_mode=False))
    except Mistake as mistake:
        complaint = str(mistake)
    except typer.TyperException as misuse:
        complaint = f"{misuse.format_message()} (See --help.)"
    print_warning(" ".join(complaint.split()))
    sys.exit(MISTAKE_STATUS)
