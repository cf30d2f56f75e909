"""`coven-rush sim`: bots play a night with no window."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from coven_rush.cli.command_setup import open_packs, progress_bar, spec_from_flags
from coven_rush.cli.night_flags import CodeFlag, DailyFlag, EncoreFlag, IslandFlag, NightFlags
from coven_rush.cli.options import (
    EventsFlag,
    JsonFlag,
    PaceFlag,
    PackFlag,
    SeedFlag,
    SetFlag,
    TuningFlag,
)
from coven_rush.content.user_error import UserError
from coven_rush.system.stderr_messages import print_warning

if TYPE_CHECKING:
    from coven_rush.cli.output.json_event_log import BatchEventLog
    from coven_rush.cli.output.output_file import OutputFile
    from coven_rush.session.session import Stepper
    from coven_rush.tools.simulation import Simulation

MAX_WITCHES = 4
MAX_MINUTES = 100_000
DEFAULT_BOT = "skilled"
FLAGS_FIXED_BY_SAVE = {
    *(f"--{name}" for name in NightFlags._fields),
    "--tuning",
    "--set",
    "--witches",
}

SimBotFlag = Annotated[
    str | None,
    Option("--bot", metavar="NAME", help="Idle, novice, skilled (usual), champion or another."),
]
WitchesFlag = Annotated[
    int, Option("--witches", min=1, max=MAX_WITCHES, metavar="N", help="Each has its own bot.")
]
WavesFlag = Annotated[
    int | None, Option("--waves", min=0, metavar="N", help="Stop when this many have landed.")
]
MinutesFlag = Annotated[
    float | None,
    Option("--minutes", min=0, max=MAX_MINUTES, metavar="M", help="Stop at this game time."),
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
    pace: PaceFlag = None,
    island: IslandFlag = None,
    encore: EncoreFlag = None,
    daily: DailyFlag = None,
    code: CodeFlag = None,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
    packs: PackFlag = None,
    bot: SimBotFlag = None,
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
    from coven_rush.cli.output.json_event_log import BatchEventLog
    from coven_rush.cli.output.night_summary import print_summary
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import EVENTS, RECORDING, SAVE
    from coven_rush.session.night_result import NightResult
    from coven_rush.tools.simulation import Simulation

    if minutes is not None and math.isnan(minutes):
        raise UserError("--minutes must be a number, as in --minutes 10.")
    open_packs(packs)
    guard = OutputGuard(tuning=tuning, packs=packs, resume=resume)
    events_file = guard.file("--events", events, EVENTS) if events else None
    record_file = guard.file("--record", record, RECORDING) if record else None
    save_file = guard.file("--save", save, SAVE) if save else None
    with _lock_save_slot(save):
        if resume is None:
            choice = NightFlags(seed, pace, island, encore, daily, code).choice()
            game = spec_from_flags(choice, tuning, settings, witches).new_game()
            simulation = Simulation(game, bot or DEFAULT_BOT, waves, minutes)
        else:
            _refuse_fixed_flags(context)
            simulation = _resume(resume, bot, waves, minutes)
        if save:
            simulation.enable_checkpoints()
        with BatchEventLog(events_file) as log, _recording(simulation, record_file) as stepper:
            _run(simulation, stepper, log, log_only=not (save or record))
        if save_file:
            _save(simulation, save_file)

    print_summary(NightResult.of(simulation.game), simulation.faults, as_json=as_json)
    if log.failure:
        raise log.failure


@contextmanager
def _lock_save_slot(save: Path | None) -> Iterator[None]:
    """If --save names one of the player's saved nights, holds the lock that the game would."""
    from coven_rush.cli.output.output_file import report_write_errors
    from coven_rush.storage.locks import PathLock
    from coven_rush.storage.nights.save_slots import SaveSlot, saves_folder

    if save is None or save.resolve().parent != saves_folder().resolve():
        yield
        return
    with report_write_errors("--save", save):
        lock = PathLock(SaveSlot.for_file(save.resolve()).latest)
    with lock:
        yield


def _refuse_fixed_flags(context: typer.Context) -> None:
    for flag in context.command.params:
        source = context.get_parameter_source(flag.name or "")
        if flag.opts[0] in FLAGS_FIXED_BY_SAVE and source and source.name == "COMMANDLINE":
            raise UserError(
                f"A save holds its own island, tuning and witches. Leave out {flag.opts[0]}."
            )


def _resume(path: Path, bot: str | None, waves: int | None, minutes: float | None) -> "Simulation":
    from coven_rush.storage.nights.save_format import open_save
    from coven_rush.tools.simulation import Simulation

    game, checkpoint = open_save(path)
    name = bot or (checkpoint.bot if checkpoint else DEFAULT_BOT)
    simulation = Simulation(game, name, waves, minutes, checkpoint)
    if checkpoint and checkpoint.bot == name and simulation.checkpoint is None:
        warning = "was saved by other rules or bots, so the bots start with no memory of it."
        print_warning(f"{path} {warning}")
    return simulation


def _save(simulation: "Simulation", output: "OutputFile") -> None:
    from coven_rush.storage.nights.save_format import make_save

    if simulation.faults:
        cause = "since a faulty night could not be opened"
        simulation.faults.append(f"{output.path} is not written, {cause}.")
        return
    output.write(make_save(simulation.game, checkpoint=simulation.checkpoint).encode())


@contextmanager
def _recording(simulation: "Simulation", output: "OutputFile | None") -> Iterator["Stepper"]:
    from coven_rush.cli.output.output_file import report_write_errors
    from coven_rush.rules.step import step
    from coven_rush.storage.nights.night_header import stored_header
    from coven_rush.storage.nights.recorder import Recorder

    if output is None:
        yield step
        return

    def write(job: Callable[[], None]) -> None:
        with report_write_errors(output.flag, output.path):
            job()

    with (
        output.staged(incremental=True) as path,
        closing(
            Recorder(lambda: path, simulation.game, stored_header(simulation.game), write)
        ) as recorder,
    ):
        yield recorder.step


def _run(
    simulation: "Simulation", stepper: "Stepper", log: "BatchEventLog", *, log_only: bool
) -> None:
    with progress_bar() as progress:
        task = progress.add_task("The Boot", total=1.0)
        for events in simulation.run(stepper):
            log.write(events)
            # As after `--events /dev/stdout | head`, when nobody is waiting for the rest.
            if log_only and log.failure and log.pipe_broken:
                raise log.failure
            label = f"Wave {simulation.game.waves}" if simulation.game.waves else "Before wave 1"
            progress.update(task, completed=simulation.fraction_done, description=label)
