"""The plot of `balance --plot`: how each bot's nights ended, and three charts by wave."""

from collections.abc import Callable
from statistics import fmean
from typing import BinaryIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from coven_rush.rules.state.game import Outcome
from coven_rush.tools.balance.bot_nights import BotNightStats

SIZE_INCHES = (11, 7)
DOTS_PER_INCH = 100
INK = "#2a2438"
COLOURS = {
    "idle": "#8d8799",
    "novice": "#e69f00",
    "skilled": "#0072b2",
    "champion": "#8e3bd1",
    "inviter": "#009e73",
    "dropper": "#6b8e23",
    "camper": "#a0622d",
    "drover": "#d5356b",
    "hurrier": "#56b4e9",
}
"""The first four rise in skill and are drawn solid. The bots with a single tactic are dashed."""
LADDER = list(COLOURS)[:4]
LADDER_WIDTH = 2.4
ONE_TRACK_WIDTH = 1.5
ENDINGS = {
    Outcome.DAWN: ("Dawn", "#ffc857", INK),
    Outcome.GREY_DAWN: ("Grey dawn", "#c9c5d3", INK),
    Outcome.PARTY_OVER: ("Party over", INK, "white"),
}
"""Each outcome's label, the colour of its bar, and the colour of the count on the bar."""

WaveMetric = Callable[[BotNightStats, int], float]


def _survival(night: BotNightStats, wave: int) -> float:
    return 0.0 if night.outcome is Outcome.PARTY_OVER and wave > night.waves else 100.0


def _standing(night: BotNightStats, wave: int) -> float:
    return night.standing[min(wave, len(night.standing)) - 1]


def _army(night: BotNightStats, wave: int) -> float:
    return night.army[min(wave, len(night.army)) - 1]


CHARTS: dict[str, WaveMetric] = {
    "Parties still going, %": _survival,
    "Soundsystems standing, mean": _standing,
    "Leashed creatures, mean": _army,
}


def draw_plot(nights: list[BotNightStats], title: str, file: BinaryIO, format: str) -> None:
    by_bot: dict[str, list[BotNightStats]] = {}
    for night in nights:
        by_bot.setdefault(night.bot, []).append(night)
    figure = Figure(SIZE_INCHES, DOTS_PER_INCH, layout="constrained")
    figure.suptitle(title, color=INK, x=0.008, ha="left", fontweight="bold", fontsize="x-large")
    endings, *charts = figure.subplots(2, 2).flat
    _draw_endings(endings, by_bot)
    last_wave = max(night.waves for night in nights)
    for chart, (heading, metric) in zip(charts, CHARTS.items(), strict=True):
        _style_axes(chart, heading)
        _draw_by_wave(chart, by_bot, metric, last_wave)
    lines, bots = charts[0].get_legend_handles_labels()
    figure.legend(lines, bots, loc="outside lower center", ncols=len(bots), frameon=False)
    figure.savefig(file, format=format)


def _style_axes(chart: Axes, heading: str) -> None:
    chart.set_title(heading, color=INK, loc="left", fontweight="bold", fontsize="medium")
    chart.spines[["top", "right"]].set_visible(False)


def _draw_endings(chart: Axes, by_bot: dict[str, list[BotNightStats]]) -> None:
    _style_axes(chart, "How the nights ended")
    drawn = [0] * len(by_bot)
    for outcome, (label, fill, ink) in ENDINGS.items():
        counts = [sum(night.outcome is outcome for night in nights) for nights in by_bot.values()]
        bars = chart.barh(list(by_bot), counts, left=drawn, color=fill, label=label)
        chart.bar_label(bars, [count or "" for count in counts], label_type="center", color=ink)
        drawn = [before + count for before, count in zip(drawn, counts, strict=True)]
    chart.invert_yaxis()
    chart.set_axis_off()
    for row, bot in enumerate(by_bot):
        chart.text(0, row, f"{bot}  ", ha="right", va="center", color=INK)
    chart.legend(loc="upper center", bbox_to_anchor=(0.5, 0), ncols=len(ENDINGS), frameon=False)


def _draw_by_wave(
    chart: Axes, by_bot: dict[str, list[BotNightStats]], metric: WaveMetric, last_wave: int
) -> None:
    """The last point is the night's end, one countdown after its last wave."""
    waves = range(1, last_wave + 2)
    for bot, nights in by_bot.items():
        means = [fmean(metric(night, wave) for night in nights) for wave in waves]
        style, width = ("solid", LADDER_WIDTH) if bot in LADDER else ("dashed", ONE_TRACK_WIDTH)
        chart.plot(waves, means, label=bot, color=COLOURS.get(bot), ls=style, linewidth=width)
    chart.set_xlabel("Wave")
    chart.set_xlim(0, waves[-1])
    chart.grid(alpha=0.25)
