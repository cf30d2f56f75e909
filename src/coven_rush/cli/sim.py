"""`coven-rush sim`: bots play a night with no window."""

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer
from typer import Option

from coven_rush.cli.options import (
    JsonFlag,
    Pace,
    PaceFlag,
    SeedFlag,
    SetFlag,
    TuningFlag,
    seed_or_random,
)
from coven_rush.cli.shared import progress_bar, writing
from coven_rush.content.errors import Mistake

if TYPE_CHECKING:
    from coven_rush.play.simulation import Simulation

MOST_WITCHES = 4
MOST_MINUTES = 100_000

BotFlag = Annotated[
    str, Option("--bot", metavar="NAME", help="Who plays: idle, novice, skilled or champion.")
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
EventsFlag = Annotated[
    Path | None, Option("--events", metavar="FILE", help="Write each event as a line of JSON.")
]


def command(
    seed: SeedFlag = None,
    pace: PaceFlag = Pace.CLASSIC,
    tuning: TuningFlag = None,
    settings: SetFlag = None,
    bot: BotFlag = "skilled",
    witches: WitchesFlag = 1,
    waves: WavesFlag = None,
    minutes: MinutesFlag = None,
    events: EventsFlag = None,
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
    knobs = load_tuning(pace.value, tuning, settings or ())
    simulation = Simulation(seed_or_random(seed), knobs, bot, witches, waves, minutes)
    if events is None:
        _run(simulation, None)
    else:
        with writing("--events", events), events.open("w", encoding="utf-8") as log:
            _run(simulation, log)

    figures = summary(simulation.game) | {"faults": simulation.faults}
    print(json.dumps(figures) if as_json else _in_words(figures))
    for fault in simulation.faults:
        typer.echo(f"coven-rush: {fault}", err=True)
    if simulation.faults:
        raise typer.Exit(1)


def _run(simulation: "Simulation", log: TextIO | None) -> None:
    from coven_rush.play.simulation import event_line

    with progress_bar() as progress:
        task = progress.add_task("The Boot", total=1.0)
        for events in simulation.run():
            if log is not None:
                log.writelines(map(event_line, events))
            game = simulation.game
            stage = f"Wave {game.waves}" if game.waves else "Before wave 1"
            progress.update(task, completed=simulation.share_done, description=stage)


def _in_words(figures: dict[str, Any]) -> str:
    minutes, seconds = divmod(int(figures["seconds"]), 60)
    rows = {
        "Seed": figures["seed"],
        "Outcome": figures["outcome"].replace("_", " ") + " *" * figures["stars"],
        "Clock": f"{minutes:02}:{seconds:02} ({figures['steps']} steps)",
        "Waves": figures["waves"],
        "Standing": f"{figures['standing']} soundsystems, {figures['speakers']} speakers",
        "Creatures": f"{figures['creatures']}, {figures['leashed']} leashed",
        "Fingerprint": figures["fingerprint"],
        "Rules": "compiled" if figures["compiled"] else "plain Python",
    }
    return "\n".join(f"{label:<12}{value}" for label, value in rows.items())
