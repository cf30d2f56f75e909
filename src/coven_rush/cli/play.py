"""`coven-rush`: plays."""

import gc
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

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
from coven_rush.cli.shared import display_flags, open_packs, version_line
from coven_rush.content.errors import Mistake

if TYPE_CHECKING:
    from coven_rush.rules.state.game import Game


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
    # Importing makes many objects and no garbage, and looking for some slows it by a tenth.
    gc.disable()
    from coven_rush.app.application import open_theatre
    from coven_rush.bots.registry import make_bot
    from coven_rush.cli.output.background_writer import stderr_in_background
    from coven_rush.cli.output.event_log import LiveEventLog
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_kinds import EVENTS
    from coven_rush.content.tuning.tuning import load_tuning
    from coven_rush.content.world.rules_content import shipped_content
    from coven_rush.rules.start import new_game
    from coven_rush.screens.game_flow import Evening
    from coven_rush.session.autosaver import Keeper
    from coven_rush.tools.bench.drivers import WINDOW_PX, watcher_asked_for

    gc.freeze()
    gc.enable()
    # The night is chosen in her bedroom, but a bad flag is refused before the window opens.
    open_packs(packs)
    tunings = {each.value: load_tuning(each.value, tuning, settings or ()) for each in Pace}
    if bot is not None:
        make_bot(bot, 0, 0)
    guard = OutputGuard(tuning=tuning, packs=packs)
    log = LiveEventLog(guard.file("--events", events, EVENTS) if events else None)

    def make_game(seed: int, pace: str) -> "Game":
        return new_game(seed, tunings[pace], shipped_content())

    with ExitStack() as opened:
        opened.enter_context(stderr_in_background())
        opened.enter_context(closing(log))
        flags = display_flags(pixel, quality, style)
        watcher = watcher_asked_for()
        theatre = opened.enter_context(open_theatre(flags, WINDOW_PX if watcher else None))
        keeper = opened.enter_context(Keeper(theatre.warn))
        preset = pace.value if pace else theatre.preferences.settings.pace
        first_seed = seed_or_random(seed)
        evening = Evening(
            theatre,
            keeper,
            make_game,
            log.write,
            seed=first_seed,
            pace=preset,
            bot=bot,
            tuning_of=tunings.__getitem__,
        )
        log.start(theatre.warn)
        if watcher:
            watcher(theatre, evening).watch()
        else:
            theatre.run(evening)


def _refuse_flags_before(context: typer.Context) -> None:
    """A flag of play's own would otherwise be ignored in silence."""
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if source and source.name == "COMMANDLINE":
            name = context.invoked_subcommand
            raise Mistake(f"{flag.opts[0]} comes before the command. Put it after `{name}`.")
