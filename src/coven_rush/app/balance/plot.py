"""Three charts by wave, with a line for each bot."""

from collections.abc import Callable
from statistics import fmean
from typing import BinaryIO

from matplotlib.figure import Figure

from coven_rush.app.balance.nights import Night
from coven_rush.rules.state.game import Outcome

SIZE_INCHES = (12, 3.6)
DOTS_PER_INCH = 80
INK = "#2a2438"
COLOURS = {
    "idle": "#8d8799",
    "novice": "#e69f00",
    "skilled": "#0072b2",
    "champion": "#8e3bd1",
    "inviter": "#009e73",
    "camper": "#a0622d",
    "drover": "#d5356b",
    "hurrier": "#56b4e9",
}
"""The first four make a ladder and are drawn solid. The one-track bots are dashed."""
LADDER = list(COLOURS)[:4]


def _survival(night: Night, wave: int) -> float:
    return 0.0 if night.outcome is Outcome.PARTY_OVER and wave > night.waves else 100.0


def _standing(night: Night, wave: int) -> float:
    return night.standing[min(wave, len(night.standing)) - 1]


def _army(night: Night, wave: int) -> float:
    return night.army[min(wave, len(night.army)) - 1]


CHARTS: dict[str, Callable[[Night, int], float]] = {
    "Parties still going, %": _survival,
    "Soundsystems standing, mean": _standing,
    "Leashed creatures, mean": _army,
}


def draw_plot(nights: list[Night], title: str, file: BinaryIO, format: str) -> None:
    figure = Figure(SIZE_INCHES, DOTS_PER_INCH, layout="constrained")
    figure.suptitle(title, color=INK, x=0.005, ha="left", fontweight="bold")
    waves = range(1, max(len(night.standing) for night in nights) + 1)
    for chart, (heading, measure) in zip(figure.subplots(1, 3), CHARTS.items(), strict=True):
        for bot in dict.fromkeys(night.bot for night in nights):
            own = [night for night in nights if night.bot == bot]
            means = [fmean(measure(night, wave) for night in own) for wave in waves]
            style = "solid" if bot in LADDER else "dashed"
            chart.plot(waves, means, label=bot, color=COLOURS.get(bot), linestyle=style)
        chart.set_title(heading, color=INK, loc="left", fontsize="medium")
        chart.set_xlabel("Wave")
        chart.grid(alpha=0.25)
        chart.spines[["top", "right"]].set_visible(False)
    lines, bots = figure.axes[0].get_legend_handles_labels()
    figure.legend(lines, bots, loc="outside right center", frameon=False)
    figure.savefig(file, format=format)
