"""`coven-rush` with no command: opens the game in a window."""

import gc
from contextlib import closing
from typing import Annotated

import typer
from typer import Option

from coven_rush.cli.command_setup import display_overrides, open_packs, version_line
from coven_rush.cli.options import (
    EventsFlag,
    Pace,
    PackFlag,
    PixelFlag,
    QualityFlag,
    SeedFlag,
    SetFlag,
    StyleFlag,
    TuningFlag,
    seed_or_random,
)
from coven_rush.content.user_error import UserError


def _print_version(asked: bool) -> None:
    if asked:
        print(version_line())
        raise typer.Exit


PresetPaceFlag = Annotated[
    Pace | None,
    Option("--pace", help="Classic has a wave every 5 minutes, Rush one a minute."),
]
WatchBotFlag = Annotated[
    str | None,
    Option("--bot", metavar="NAME", help="Watch a bot play, such as novice or champion."),
]
VersionFlag = Annotated[
    bool,
    Option("--version", callback=_print_version, help="Print it, and if the rules are compiled."),
]


def command(
    context: typer.Context,
    seed: SeedFlag = None,
    pace: PresetPaceFlag = None,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
    packs: PackFlag = None,
    bot: WatchBotFlag = None,
    events: EventsFlag = None,
    pixel: PixelFlag = None,
    quality: QualityFlag = None,
    style: StyleFlag = None,
    version: VersionFlag = False,
) -> None:
    """A party in a dark forest. With no command, it plays.

    Example: coven-rush --pace rush --seed 123
    """
    if context.invoked_subcommand:
        _refuse_flags_before(context)
        return
    # Importing makes many objects and no garbage, and the collector slows it by a tenth.
    gc.disable()
    from coven_rush.app.launch import open_game
    from coven_rush.bots.registry import make_bot
    from coven_rush.cli.output.json_event_log import LiveEventLog
    from coven_rush.cli.output.non_blocking_writer import stderr_in_background
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import EVENTS
    from coven_rush.content.tuning.tuning import load_tuning
    from coven_rush.screens.bedroom_screen import LaunchOptions
    from coven_rush.screens.screen import ScreenStack

    gc.freeze()
    gc.enable()
    # The night is chosen in the bedroom, but a bad flag is refused before the window opens.
    open_packs(packs)
    tunings = {each.value: load_tuning(each.value, tuning, settings or ()) for each in Pace}
    if bot is not None:
        make_bot(bot, 0, 0)
    guard = OutputGuard(tuning=tuning, packs=packs)
    log = LiveEventLog(guard.file("--events", events, EVENTS) if events else None)
    options = LaunchOptions(seed_or_random(seed), tunings, pace.value if pace else None, bot)
    overrides = display_overrides(pixel, quality, style)
    with (
        stderr_in_background(),
        closing(log),
        open_game(options, overrides, log.write) as (application, bedroom_screen),
    ):
        log.start(application.warn)
        application.run(ScreenStack(bedroom_screen))


def _refuse_flags_before(context: typer.Context) -> None:
    """Refuses a flag for playing that comes before a command, where it would be ignored."""
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if source and source.name == "COMMANDLINE":
            name = context.invoked_subcommand
            raise UserError(f"{flag.opts[0]} comes before the command. Put it after `{name}`.")
