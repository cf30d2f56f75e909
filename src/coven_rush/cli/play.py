"""`coven-rush` with no command: opens the game in a window."""

from typing import Annotated

import typer
from typer import Option

from coven_rush.cli.command_setup import display_overrides, open_packs, version_line
from coven_rush.cli.game_start import start_game
from coven_rush.cli.night_flags import CodeFlag, DailyFlag, EncoreFlag, IslandFlag, NightFlags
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
    island: IslandFlag = None,
    encore: EncoreFlag = None,
    daily: DailyFlag = None,
    code: CodeFlag = None,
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
    open_packs(packs)
    names_night = any(flag is not None for flag in (island, encore, daily, code))
    night = NightFlags(seed, pace, island, encore, daily, code).choice() if names_night else None
    start_game(
        context.obj,
        seed=seed,
        pace=pace.value if pace else None,
        night=night,
        takes_own_kit=island is not None,
        tuning=tuning,
        settings=settings or (),
        packs=packs or (),
        bot=bot,
        events=events,
        overrides=display_overrides(pixel, quality, style),
    )


def _refuse_flags_before(context: typer.Context) -> None:
    """Refuses a flag for playing that comes before a command, where it would be ignored."""
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if source and source.name == "COMMANDLINE":
            name = context.invoked_subcommand
            raise UserError(f"{flag.opts[0]} comes before the command. Put it after `{name}`.")
