"""`coven-rush sim`: bots play a night with no window."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import combinations
from os.path import realpath
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated, TextIO

import typer
from typer import Option

from coven_rush.app.warning import print_warning
from coven_rush.cli.options import (
    EventsFlag,
    JsonFlag,
    Pace,
    PaceFlag,
    PackFlag,
    SeedFlag,
    SetFlag,
    TuningFlag,
    seed_or_random,
)
from coven_rush.cli.shared import open_packs, progress_bar, writing
from coven_rush.cli.summary import print_summary
from coven_rush.content.errors import Mistake

if TYPE_CHECKING:
    from coven_rush.play.simulation import BotNight

MOST_WITCHES = 4
MOST_MINUTES = 100_000
USUAL_BOT = "skilled"
HELD_BY_A_SAVE = {"--seed", "--pace", "--tuning", "--set", "--witches"}

BotFlag = Annotated[
    str | None,
    Option("--bot", metavar="NAME", help="Idle, novice, skilled (usual), champion or another."),
]
WitchesFlag = Annotated[
    int, Option("--witches", min=1, max=MOST_WITCHES, metavar="N", help="Each has its own bot.")
]
WavesFlag = Annotated[
    int | None, Option("--waves", min=0, metavar="N", help="Stop when this many have landed.")
]
MinutesFlag = Annotated[
    float | None,
    Option("--minutes", min=0, max=MOST_MINUTES, metavar="M", help="Stop at this game time."),
]
SaveFlag = Annotated[
    Path | None, Option("--save", metavar="FILE", help="Save the night where it stops.")
]
ResumeFlag = Annotated[
    Path | None,
    Option("--resume", metavar="FILE", help="Go on from a save, by default with the same bot."),
]
RecordFlag = Annotated[
    Path | None, Option("--record", metavar="FILE", help="Write a recording, for `replay`.")
]


def command(
    context: typer.Context,
    seed: SeedFlag = None,
    pace: PaceFlag = Pace.CLASSIC,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
    packs: PackFlag = None,
    bot: BotFlag = None,
    witches: WitchesFlag = 1,
    waves: WavesFlag = None,
    minutes: MinutesFlag = None,
    events: EventsFlag = None,
    record: RecordFlag = None,
    save: SaveFlag = None,
    resume: ResumeFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play a night with no window, until dawn, the party's end or a limit that you set.

    An exception, a NaN or a stuck creature stops the run, is reported and gives exit status 1.

    Example: coven-rush sim --seed 123 --pace rush --bot skilled --waves 5 --json
    """
    from coven_rush.content.tuning import load_tuning
    from coven_rush.play.simulation import Simulation, summary

    if minutes is not None and math.isnan(minutes):
        raise Mistake("--minutes must be a number, as in --minutes 10.")
    _check_files({"--resume": resume, "--events": events, "--record": record, "--save": save})
    open_packs(packs)
    if resume is None:
        knobs = load_tuning(pace.value, tuning, settings or ())
        night: BotNight = Simulation(
            seed_or_random(seed), knobs, bot or USUAL_BOT, witches, waves, minutes
        )
    else:
        _refuse_what_a_save_holds(context)
        night = _resumed(resume, bot, waves, minutes)
    if save:
        night.keep_bookmarks()
    with _recording(night, record), _log(events) as log:
        _run(night, log)
    if save:
        _save(night, save)

    print_summary(summary(night.game) | {"faults": night.faults}, as_json=as_json)


def _check_files(paths: dict[str, Path | None]) -> None:
    """Beforehand, so that a long run is not lost, nor one file written over another."""
    named = {flag: path for flag, path in paths.items() if path}
    for (flag, path), (other, others_path) in combinations(named.items(), 2):
        if realpath(path) == realpath(others_path) and (flag, other) != ("--resume", "--save"):
            raise Mistake(f"{flag} and {other} both name {path}. Give each a file of its own.")
    for flag in sorted(named.keys() & {"--record", "--save"}):
        with writing(flag, named[flag]):
            if named[flag].exists() and not named[flag].is_file():
                raise OSError("not a plain file")
            TemporaryFile(dir=named[flag].parent).close()


def _refuse_what_a_save_holds(context: typer.Context) -> None:
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if flag.opts[0] in HELD_BY_A_SAVE and source and source.name == "COMMANDLINE":
            raise Mistake(
                f"A save holds its own island, tuning and witches. Leave out {flag.opts[0]}."
            )


def _resumed(path: Path, bot: str | None, waves: int | None, minutes: float | None) -> "BotNight":
    from coven_rush.play.simulation import BotNight
    from coven_rush.storage.nights.saves import open_save

    game, bookmark = open_save(path)
    name = bot or (bookmark.bot if bookmark else USUAL_BOT)
    night = BotNight(game, name, waves, minutes, bookmark)
    if bookmark and bookmark.bot == name and night.bookmark is None:
        afresh = "was saved by other rules or bots, so the bots start with no memory of it."
        print_warning(f"{path} {afresh}")
    return night


def _save(night: "BotNight", path: Path) -> None:
    from coven_rush.storage.nights.saves import save_of
    from coven_rush.storage.writing import write_whole

    if night.faults:
        night.faults.append(f"{path} is not written, since a faulty night could not be opened.")
        return
    with writing("--save", path):
        write_whole(path, save_of(night.game, bookmark=night.bookmark).packed())


@contextmanager
def _recording(night: "BotNight", path: Path | None) -> Iterator[None]:
    from coven_rush.storage.nights.recorder import Recorder
    from coven_rush.storage.nights.setting import stored_setting

    if path is None:
        yield
        return

    def write(chore: Callable[[], None]) -> None:
        with writing("--record", path):
            chore()

    with closing(Recorder(path, night.game, stored_setting(night.game), write)) as recorder:
        night.stepper = recorder.step
        yield


@contextmanager
def _log(path: Path | None) -> Iterator[TextIO | None]:
    if path is None:
        yield None
        return
    with writing("--events", path), path.open("w", encoding="utf-8") as log:
        yield log


def _run(simulation: "BotNight", log: TextIO | None) -> None:
    from coven_rush.play.simulation import event_line

    with progress_bar() as progress:
        task = progress.add_task("The Boot", total=1.0)
        for events in simulation.run():
            if log is not None:
                log.writelines(map(event_line, events))
            game = simulation.game
            stage = f"Wave {game.waves}" if game.waves else "Before wave 1"
            progress.update(task, completed=simulation.share_done, description=stage)
