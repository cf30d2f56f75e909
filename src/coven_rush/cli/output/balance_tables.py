"""The tables that `balance` prints. Each fits 80 columns."""

from rich import box
from rich.table import Column, Table
from rich.text import Text

from coven_rush.content.world.buffs import buffs
from coven_rush.tools.balance.bot_nights import Record
from coven_rush.tools.balance.buff_values import Saving, Worth
from coven_rush.tools.balance.species_fights import Form

CLOSE_MARGIN = 0.1


def nights_table(records: list[Record]) -> Table:
    headings = ("Dawn", "Stars", "Grey dawn", "Party over", "Over by wave", "Home to wave")
    table = _table("Bot", *headings, "Standing", "KOs")
    table.caption = "Stars are the median at dawn. Standing and knockouts (KOs) are means."
    for record in records:
        table.add_row(
            record.bot,
            f"{record.dawns / record.nights:.0%}",
            "*" * record.stars,
            str(record.grey_dawns),
            str(record.parties_over),
            str(record.latest_party_over_wave or ""),
            str(record.earliest_home_lost_wave or "dawn"),
            f"{record.standing:.1f}",
            f"{record.knockouts:.1f}",
        )
    return table


def fights_table(forms: list[Form]) -> Table:
    forms = sorted(forms, key=lambda form: form.lost - form.won)
    table = _table("Species", "Won", "Lost", "Drawn")
    table.add_column("Against each, in the same order", overflow="fold")
    table.caption = "+ beats it, - loses to it, = is close."
    for form in forms:
        marks = Text.assemble(*(_mark(form.against.get(rival.species)) for rival in forms))
        table.add_row(form.species, str(form.won), str(form.lost), str(form.drawn), marks)
    return table


def buffs_table(worths: list[Worth]) -> Table:
    table = _table("Legend", "Buff", "Inviting", "Hits", "Far throws", "Racing", "Helps")
    table.caption = "The change in time or hits from no buff. One in brackets may be chance."
    for worth in worths:
        changes = [_change(saving) for saving in worth.savings.values()]
        verdict = "yes" if worth.helps else Text("unproven", "red")
        table.add_row(worth.species, buffs()[worth.species].name, *changes, verdict)
    return table


def _table(subject: str, *figures: str) -> Table:
    columns = [Column(heading, justify="right") for heading in figures]
    first = Column(subject, no_wrap=True)
    return Table(first, *columns, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)


def _mark(margin: float | None) -> str | Text:
    if margin is None:
        return " "
    if abs(margin) < CLOSE_MARGIN:
        return "="
    return Text("+", "green") if margin > 0 else Text("-", "red")


def _change(saving: Saving) -> str:
    change = f"{-saving.share:+.0%}"
    return change if saving.sure else f"({change})"
