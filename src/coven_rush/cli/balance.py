"""`coven-rush balance`: runs many nights, fights or drills, and prints their statistics."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from typer import Option

from coven_rush.cli.command_setup import open_packs, progress_bar, spec_from_flags
from coven_rush.cli.night_flags import CodeFlag, DailyFlag, EncoreFlag, IslandFlag, NightFlags
from coven_rush.cli.options import JsonFlag, PaceFlag, PackFlag, SetFlag, TuningFlag
from coven_rush.content.user_error import UserError
from coven_rush.system.stderr_messages import print_warning

if TYPE_CHECKING:
    from rich.table import Table

    from coven_rush.cli.output.output_file import OutputFile
    from coven_rush.content.tour.night_choice import NightChoice
    from coven_rush.content.tuning.tuning import Tuning
    from coven_rush.content.world.favours import Favour
    from coven_rush.tools.balance.bot_nights import BotNightStats

T = TypeVar("T")
Subject = TypeVar("Subject")

MAX_SEEDS = 1000
USUAL_SEEDS = (1, 4)

BotsFlag = Annotated[
    list[str] | None,
    Option("--bot", metavar="NAME", help="Who plays. May be repeated. All if left out."),
]
BalanceSeedsFlag = Annotated[
    str | None, Option("--seeds", metavar="A-B", help="The islands to play on. 1-4 if left out.")
]
PlotFlag = Annotated[
    Path | None,
    Option("--plot", metavar="FILE", help="Chart survival, soundsystems and armies by wave."),
]
FightsFlag = Annotated[
    bool, Option("--fights", help="In place of nights, set every species against every other.")
]
BuffsFlag = Annotated[
    bool, Option("--buffs", help="In place of nights, run drills with each buff and with none.")
]
FavoursFlag = Annotated[
    bool, Option("--favours", help="In place of nights, run drills with each favour and without.")
]
FavourFlag = Annotated[
    str | None,
    Option(
        "--favour",
        metavar="NAME",
        help="The only card of each night's first offer. With --favours, the only one to try.",
    ),
]


def command(
    bots: BotsFlag = None,
    seeds: BalanceSeedsFlag = None,
    pace: PaceFlag = None,
    island: IslandFlag = None,
    encore: EncoreFlag = None,
    daily: DailyFlag = None,
    code: CodeFlag = None,
    tuning_file: TuningFlag = None,
    settings: SetFlag = None,
    packs: PackFlag = None,
    plot: PlotFlag = None,
    fights: FightsFlag = False,
    buffs: BuffsFlag = False,
    favours: FavoursFlag = False,
    favour: FavourFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Let bots play many nights on every core, and see how each fares.

    An exception, a NaN or a stuck creature in any night is reported and gives exit status 1.

    Example: coven-rush balance --pace rush --seeds 1-20 --bot skilled --plot skilled.png
    """
    given = {"--fights": fights, "--buffs": buffs, "--favours": favours}
    trials = [flag for flag, wanted in given.items() if wanted]
    if len(trials) > 1:
        raise UserError(f"{' and '.join(trials)} are different trials. Give only one of them.")
    if trials and (bots or plot):
        raise UserError(f"--bot and --plot are for nights. Leave them out of {trials[0]}.")
    if favour is not None and (fights or buffs):
        raise UserError(f"--favour is for nights and --favours. Leave it out of {trials[0]}.")
    open_packs(packs)
    flags = NightFlags(None, pace, island, encore, daily, code)
    choice = flags.choice()
    if trials and choice.tour:
        raise UserError(
            f"{trials[0]} tries every species and favour, so it needs a pace, not the Tour."
        )
    unnamed = (choice.seed, choice.seed) if flags.fixes_seed else USUAL_SEEDS
    first, last = flags.seed_range(seeds) or unnamed
    if last - first >= MAX_SEEDS:
        raise UserError(f"--seeds {seeds} is too many. Give {MAX_SEEDS} seeds at most.")
    tuning = spec_from_flags(choice, tuning_file, settings).tuning
    if (favours or favour is not None) and not tuning.favours.enabled:
        raise UserError("This tuning has no favours. Add --pace rush.")
    balance_run = BalanceRun(choice, range(first, last + 1), tuning, as_json)
    if fights:
        balance_run.run_fights()
    elif buffs:
        balance_run.run_buff_drills()
    elif favours:
        balance_run.run_favour_drills(favour)
    else:
        output = _plot_output(plot, tuning_file, packs) if plot else None
        balance_run.play_nights(bots, favour, output)


class BalanceRun:
    """Runs one kind of trial on every seed, and prints the results."""

    def __init__(
        self, choice: "NightChoice", seeds: range, tuning: "Tuning", as_json: bool
    ) -> None:
        self.choice = choice
        self.seeds = seeds
        self.tuning = tuning
        self.as_json = as_json
        self.title = f"{choice.title}, seeds {seeds[0]} to {seeds[-1]}"

    def play_nights(
        self, names: list[str] | None, first_favour: str | None, plot: "OutputFile | None"
    ) -> None:
        from coven_rush.bots.registry import BOTS, make_bot
        from coven_rush.cli.output.balance_tables import nights_table, timeline_table
        from coven_rush.tools.balance.bot_nights import play_night, summarise_bot

        bots = list(dict.fromkeys(names or BOTS))
        for bot in bots:
            make_bot(bot, witch_id=0, seed=0)
        if first_favour is not None:
            _lasting_favour(first_favour)
            if self.choice.tour and first_favour in self.choice.tour.kit.unwon_favours:
                raise UserError(f"{self.choice.title} does not offer {first_favour}, a prize.")
        play = partial(play_night, first_favour=first_favour, tour=self.choice.tour)
        nights = self._for_each(bots, play, "Nights")
        nights.sort(key=lambda night: (bots.index(night.bot), night.seed))
        summaries = [summarise_bot(bot, nights) for bot in bots]
        tables = [nights_table(summaries)]
        if self.tuning.favours.enabled:
            tables.append(timeline_table(summaries))
        try:
            self._print_results(*tables, bots=summaries, nights=nights)
        finally:
            # The nights may have taken an hour, so a broken pipe must not cost the plot too.
            if plot is not None:
                self._save_plot(nights, plot)
        faults = [
            f"{night.bot}, seed {night.seed}, {fault}" for night in nights for fault in night.faults
        ]
        for fault in faults:
            print_warning(fault)
        if faults:
            raise typer.Exit(1)

    def run_fights(self) -> None:
        from coven_rush.cli.output.balance_tables import fights_table
        from coven_rush.tools.balance.species_fights import fight_later_species, summarise_species

        batches = self._for_each(_species(), fight_later_species, "Fights")
        fights = [fight for batch in batches for fight in batch]
        summaries = [summarise_species(species, fights) for species in _species()]
        self._print_results(fights_table(summaries), fights=summaries)

    def run_buff_drills(self) -> None:
        from coven_rush.cli.output.balance_tables import buffs_table
        from coven_rush.tools.balance.buff_values import NO_BUFF, buff_value, run_buff_trial

        trials = self._for_each([NO_BUFF, *_species()], run_buff_trial, "Drills")
        values = [buff_value(species, trials) for species in _species()]
        self._print_results(buffs_table(values), buffs=values)

    def run_favour_drills(self, only: str | None) -> None:
        from coven_rush.cli.output.balance_tables import favours_table
        from coven_rush.tools.balance.favour_values import (
            favour_sets_to_try,
            favour_value,
            run_favour_trial,
        )

        favours = _lasting_favours() if only is None else {only: _lasting_favour(only)}
        trials = self._for_each(favour_sets_to_try(favours), run_favour_trial, "Drills")
        values = [favour_value(name, favour, trials) for name, favour in favours.items()]
        self._print_results(favours_table(values), favours=values)

    def _for_each(
        self, names: Sequence[Subject], work: Callable[[Subject, int, "Tuning"], T], label: str
    ) -> list[T]:
        from coven_rush.tools.balance.parallel_jobs import run_in_parallel

        jobs = [partial(work, name, seed, self.tuning) for seed in self.seeds for name in names]
        with progress_bar() as bar:
            return list(bar.track(run_in_parallel(jobs), len(jobs), description=label))

    def _print_results(self, *tables: "Table", **results: object) -> None:
        import msgspec

        from coven_rush.cli.output.console import LiteralConsole

        if self.as_json:
            tour = self.choice.tour
            heading = {
                "pace": self.choice.pace,
                "island": tour.island if tour else None,
                "house_rules": tour.house_rules if tour else [],
                "seeds": list(self.seeds),
            }
            print(msgspec.json.encode(heading | results).decode())
        else:
            tables[0].title = self.title
            LiteralConsole().print(*tables)

    def _save_plot(self, nights: list["BotNightStats"], output: "OutputFile") -> None:
        from coven_rush.tools.balance.plot import draw_plot

        with output.open() as file:
            draw_plot(nights, self.title, file, output.kind.format)


def _species() -> list[str]:
    from coven_rush.content.world.areas import area_types

    return sorted({area_type.species.name for area_type in area_types().values()})


def _lasting_favours() -> dict[str, "Favour"]:
    """All but the treats."""
    from coven_rush.content.world.rules_content import current_content
    from coven_rush.rules.state.game import favours_and_buffs

    offered = favours_and_buffs(current_content())
    return {name: favour for name, favour in offered.items() if favour.treat is None}


def _lasting_favour(name: str) -> "Favour":
    from coven_rush.content.loading import suggest

    lasting = _lasting_favours()
    if name not in lasting:
        suggestion = suggest(name, list(lasting))
        raise UserError(f"No favour that she keeps is called {name}. {suggestion}")
    return lasting[name]


def _plot_output(path: Path, tuning_file: Path | None, packs: list[Path] | None) -> "OutputFile":
    """Checks the --plot file before the nights are played, which can take an hour."""
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import PDF, PNG, SVG

    if find_spec("matplotlib") is None:
        raise UserError(
            "--plot needs Matplotlib. Install the extra: pip install 'coven-rush[plots]'"
        )
    guard = OutputGuard(tuning=tuning_file, packs=packs)
    return guard.file("--plot", path, PNG, SVG, PDF, needs_suffix=True)
