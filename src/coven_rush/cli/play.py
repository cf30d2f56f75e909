"""`coven-rush`: plays."""

from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from coven_rush import __version__
from coven_rush.cli.options import (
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
from coven_rush.cli.shared import display_flags, open_packs, writing
from coven_rush.cli.sim import EventsFlag
from coven_rush.content.errors import Mistake

if TYPE_CHECKING:
    from coven_rush.rules.events import Event
    from coven_rush.rules.state.game import Game


def version_line() -> str:
    from coven_rush.rules.build import is_compiled

    return f"coven-rush {__version__} ({'compiled' if is_compiled() else 'plain Python'} rules)"


def _print_version(asked: bool) -> None:
    if asked:
        print(version_line())
        raise typer.Exit


PresetPaceFlag = Annotated[
    Pace | None,
    Option("--pace", help="Classic has a wave every 5 minutes, Rush one a minute."),
]
BotFlag = Annotated[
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
    bot: BotFlag = None,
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
    from coven_rush.app.evening import Evening
    from coven_rush.app.keeper import Keeper
    from coven_rush.app.theatre import open_theatre
    from coven_rush.bots.roster import make_bot
    from coven_rush.content.bundle import shipped_content
    from coven_rush.content.tuning import load_tuning
    from coven_rush.play.simulation import event_line
    from coven_rush.rules.start import new_game

    # The night is chosen in her bedroom, but a bad flag is refused before the window opens.
    open_packs(packs)
    tunings = {each.value: load_tuning(each.value, tuning, settings or ()) for each in Pace}
    if bot is not None:
        make_bot(bot, 0, 0)

    def make_game(seed: int, pace: str) -> "Game":
        return new_game(seed, tunings[pace], shipped_content())

    with ExitStack() as files:
        log = None
        if events:
            files.enter_context(writing("--events", events))
            log = files.enter_context(events.open("w", encoding="utf-8", buffering=1))

        def listen(happenings: list["Event"]) -> None:
            if log:
                log.writelines(map(event_line, happenings))

        flags = display_flags(pixel, quality, style)
        with open_theatre(flags) as theatre, Keeper(theatre.warn) as keeper:
            preset = pace.value if pace else theatre.preferences.settings.pace
            first_seed = seed_or_random(seed)
            theatre.run(
                Evening(theatre, keeper, make_game, listen, seed=first_seed, pace=preset, bot=bot)
            )


def _refuse_flags_before(context: typer.Context) -> None:
    """A flag of play's own would otherwise be ignored in silence."""
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if source and source.name == "COMMANDLINE":
            name = context.invoked_subcommand
            raise Mistake(f"{flag.opts[0]} comes before the command. Put it after `{name}`.")
