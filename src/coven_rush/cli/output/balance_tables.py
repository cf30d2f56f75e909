"""The tables that `balance` prints. Each fits 80 columns."""

from rich import box
from rich.table import Column, Table
from rich.text import Text

from coven_rush.content.world.buffs import buffs
from coven_rush.tools.balance.bot_nights import BotSummary
from coven_rush.tools.balance.buff_values import BuffValue, DrillSaving
from coven_rush.tools.balance.favour_values import FavourValue
from coven_rush.tools.balance.species_fights import SpeciesSummary

CLOSE_MARGIN = 0.1


def nights_table(summaries: list[BotSummary]) -> Table:
    headings = ("Dawn", "Stars", "Grey dawn", "Party over", "Over by wave", "Home to wave")
    table = _table("Bot", *headings, "Standing", "KOs")
    table.caption = "Stars are the median at dawn. Standing and knockouts (KOs) are means."
    for summary in summaries:
        table.add_row(
            summary.bot,
            f"{summary.dawns / summary.nights:.0%}",
            "*" * summary.stars,
            str(summary.grey_dawns),
            str(summary.parties_over),
            str(summary.latest_party_over_wave or ""),
            str(summary.earliest_home_lost_wave or "dawn"),
            f"{summary.standing:.1f}",
            f"{summary.knockouts:.1f}",
        )
    return table


def timeline_table(summaries: list[BotSummary]) -> Table:
    headings = ("First card", "Cards", "Worst wait", "Drops", "Won back", "Acts won")
    table = _table("Bot", *headings, "Fight", "Calm waves", "Worst five")
    table.caption = (
        "Cards are favours, and acts are headliners. The two times for cards are the worst "
        "night's. A fight, the longest calm and the worst five waves' losses are medians. The "
        "rest are means."
    )
    for summary in summaries:
        table.add_row(
            summary.bot,
            _format_seconds(summary.latest_first_favour_s),
            f"{summary.favours:.1f}",
            _format_seconds(summary.longest_favour_wait_s),
            f"{summary.drops:.0f}",
            f"{summary.won_back:.0f}",
            f"{summary.headliners_won:.1f}",
            _format_seconds(summary.headliner_fight_s),
            str(summary.longest_calm_waves),
            str(summary.worst_five_waves),
        )
    return table


def fights_table(summaries: list[SpeciesSummary]) -> Table:
    summaries = sorted(summaries, key=lambda summary: summary.lost - summary.won)
    table = _table("Species", "Won", "Lost", "Drawn")
    table.add_column("Against each, in the same order", overflow="fold")
    table.caption = "+ beats it, - loses to it, = is close."
    for summary in summaries:
        symbols = Text.assemble(
            *(_margin_symbol(summary.against.get(rival.species)) for rival in summaries)
        )
        table.add_row(
            summary.species, str(summary.won), str(summary.lost), str(summary.drawn), symbols
        )
    return table


def buffs_table(values: list[BuffValue]) -> Table:
    table = _table("Legend", "Buff", "Inviting", "Hits", "Far throws", "Racing", "Helps")
    table.caption = "The change in time or hits from no buff. One in brackets may be chance."
    for value in values:
        changes = [_format_saving(saving) for saving in value.savings.values()]
        verdict = "yes" if value.helps else Text("unproven", "red")
        table.add_row(value.species, buffs()[value.species].name, *changes, verdict)
    return table


def favours_table(values: list[FavourValue]) -> Table:
    table = _table("Favour", "Helps")
    table.add_column("Sure changes")
    table.caption = (
        "The change in each drill's cost with one rank. A duet is set against its parents."
    )
    for value in values:
        changes = [
            f"{drill.replace('_', ' ')} {_format_saving(saving)}"
            for drill, saving in value.savings.items()
            if saving.sure
        ]
        verdict = "yes" if value.helps else Text("unproven", "red")
        table.add_row(value.favour, verdict, ", ".join(changes))
    return table


def _table(subject: str, *headings: str) -> Table:
    columns = [Column(heading, justify="right") for heading in headings]
    first = Column(subject, no_wrap=True)
    return Table(first, *columns, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)


def _margin_symbol(margin: float | None) -> str | Text:
    if margin is None:
        return " "
    if abs(margin) < CLOSE_MARGIN:
        return "="
    return Text("+", "green") if margin > 0 else Text("-", "red")


def _format_seconds(seconds: float | None) -> str:
    return "" if seconds is None else f"{seconds:.0f} s"


def _format_saving(saving: DrillSaving) -> str:
    change = f"{-saving.share:+.0%}"
    return change if saving.sure else f"({change})"
