"""Starts the game in a window, from flags that have been parsed. It does not import Typer."""

import gc
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from coven_rush.app.application import Application
    from coven_rush.content.tour.night_choice import NightChoice, PaceName
    from coven_rush.screens.bedroom_screen import BedroomScreen


class Automation(NamedTuple):
    """What a benchmark changes about a launch. All else is as it is for a player."""

    seed: int
    """As if given by `--seed`, so the night is a free one unless a flag chooses another."""
    window_size: tuple[int, int]
    run: Callable[["Application", "BedroomScreen"], None]
    """Runs the main loop, with a program at the controls."""


def start_game(
    automation: Automation | None,
    *,
    seed: int | None = None,
    pace: "PaceName | None" = None,
    night: "NightChoice | None" = None,
    takes_own_kit: bool = False,
    tuning: Path | None = None,
    settings: Sequence[str] = (),
    packs: Sequence[Path] = (),
    bot: str | None = None,
    events: Path | None = None,
    overrides: Mapping[str, object] | None = None,
) -> None:
    """The `packs` must be open already. `overrides` are settings, by dotted key.

    `LaunchOptions` says what the seed, the pace, the night and the kit mean.
    """
    # Opening the game makes many objects and no garbage, and the collector slows it by a tenth.
    gc.disable()
    from coven_rush.assets.early_workers import start_early_workers

    early_workers = start_early_workers()

    from coven_rush.app.launch import open_game
    from coven_rush.cli.output.json_event_log import LiveEventLog
    from coven_rush.cli.output.non_blocking_writer import stderr_in_background
    from coven_rush.cli.output.overwrite_guard import OutputGuard
    from coven_rush.content.file_type_detection import EVENTS
    from coven_rush.content.tuning.tuning import pace_tuning, players_layers, with_layers
    from coven_rush.screens.launch_options import LaunchOptions

    # The night is chosen in the bedroom, but a bad flag is refused before the window opens.
    layers = players_layers(tuning, settings)
    with_layers(pace_tuning("rush"), layers)
    if bot is not None:
        from coven_rush.bots.registry import make_bot

        make_bot(bot, 0, 0)
    guard = OutputGuard(tuning=tuning, packs=packs)
    log = LiveEventLog(guard.file("--events", events, EVENTS) if events else None)
    default_seed, size, play = automation or (None, None, _play)
    seed = default_seed if seed is None else seed
    options = LaunchOptions(seed, pace, night, takes_own_kit, layers, bot)
    with (
        stderr_in_background(),
        closing(log),
        open_game(options, overrides or {}, log.write, size, early_workers) as opened,
    ):
        application, bedroom_screen = opened
        log.start(application.warn)
        gc.freeze()
        gc.enable()
        play(application, bedroom_screen)


def _play(application: "Application", bedroom_screen: "BedroomScreen") -> None:
    from coven_rush.screens.screen import ScreenStack

    application.run(ScreenStack(bedroom_screen))
