"""Measures frame times and draw calls in the `late` and `busiest-build` scenes."""

import cProfile
import pstats
from collections.abc import Callable, Iterator
from contextlib import closing

from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.render.gl_context import describe_driver, windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.render.skip_draw_calls import skip_draw_calls
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.intent import Button
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.step import step
from coven_rush.rules.witch.bass_drop import cue_drop
from coven_rush.screens.night_screen import NightScreen
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.stopwatch import (
    MS_PER_S,
    BenchMetrics,
    ReportProgress,
    Stopwatch,
    heap_frozen,
)
from coven_rush.tools.bench.stress_battle import throwing_intent
from coven_rush.tools.offscreen import OffscreenRenderer
from coven_rush.tools.split_screen import SplitScreen
from coven_rush.tools.staged_scene_stepper import scene_frames

VIEWPORT = Viewport.fit(1280, 720, None)
DRAW_CALL = "<method 'render' of 'mgl.VertexArray' objects>"
TIMED_FRAMES = 300
DRAWN_FRAMES = 60
DROP_EVERY_S = 3.0
WARM_UP_FRAMES = 10
"""These frames are not timed, since they load the art that play would have had ready."""


def time_frame_python(seed: int, report: ReportProgress) -> BenchMetrics:
    sprites, stopwatch = SpriteRegistry(), Stopwatch()
    night = _late_night(seed, sprites)
    with closing(AssetLoader(sprites)) as loader:
        for timer in _stopwatches(stopwatch, TIMED_FRAMES, report):
            with timer.lap():
                night.update(STEP_S, Controls(), VIEWPORT)
                draw_list = night.draw(VIEWPORT)
            loader.load_blocking(sprites.unbaked_sheets(draw_list.sprite_ids()))
    return {"median_ms": stopwatch.median_ms, "p99_ms": stopwatch.p99_ms}


def time_frame(seed: int, report: ReportProgress) -> BenchMetrics:
    """Times all the main thread's Python in high quality, with the renderer and its uploads."""
    sprites = SpriteRegistry()
    night = _late_night(seed, sprites)

    def play_frame() -> list[DrawList]:
        night.update(STEP_S, Controls(), VIEWPORT)
        return [night.draw(VIEWPORT)]

    return _time_with_renderer(play_frame, sprites, report)


def time_coven_frame(seed: int, report: ReportProgress) -> BenchMetrics:
    """The same for four witches, each with a siege and a quarter of the window."""
    sprites = SpriteRegistry()
    coven = SplitScreen(NightSpec(seed, load_tuning(), witches=4).new_game(), "late", sprites)
    metrics = _time_with_renderer(coven.play_frame, sprites, report)
    return metrics | {"viewports": len(coven.players)}


def time_busiest_build(seed: int, report: ReportProgress) -> BenchMetrics:
    """Times frames and steps in the scene `busiest-build`, with a drop every few seconds."""
    sprites, stepping = SpriteRegistry(), Stopwatch()
    game = NightSpec(seed, load_tuning("rush")).new_game()
    night = _settled(next(scene_frames(game, "busiest-build", sprites, VIEWPORT)))
    witch = night.player.witch

    def play_frame() -> list[DrawList]:
        _keep_dropping(game, witch)
        night.update(STEP_S, Controls(held=Button.THROW), VIEWPORT)
        return [night.draw(VIEWPORT)]

    metrics = _time_with_renderer(play_frame, sprites, report)
    most_letters = 0
    for _ in range(TIMED_FRAMES):
        _keep_dropping(game, witch)
        intents = [throwing_intent(game)]
        with stepping.lap():
            step(game, intents)
        most_letters = max(most_letters, len(game.letters))
    return metrics | {"step_ms": stepping.median_ms, "letters": most_letters}


def _keep_dropping(game: Game, witch: Witch) -> None:
    witch.offers_made = game.party_level  # An offer would stop the night.
    if game.seconds_since(witch.dropped_at) >= DROP_EVERY_S:
        witch.hype = 1.0
        cue_drop(game, witch)


def _time_with_renderer(
    play_frame: Callable[[], list[DrawList]], sprites: SpriteRegistry, report: ReportProgress
) -> BenchMetrics:
    context, total, rendering = windowless_context(), Stopwatch(), Stopwatch()
    renderer = Renderer(context, sprites, low_quality=False)
    target = context.simple_framebuffer((VIEWPORT.width, VIEWPORT.height))
    with closing(AssetLoader(sprites)) as loader, skip_draw_calls(), heap_frozen():
        for timer in _stopwatches(total, TIMED_FRAMES, report):
            with timer.lap():
                draw_lists = play_frame()
                with rendering.lap():
                    renderer.draw(*draw_lists, target=target)
            # What is baked now is uploaded in the next frame, on the stopwatch.
            for draw_list in draw_lists:
                loader.load_blocking(sprites.unbaked_sheets(draw_list.sprite_ids()))
    del rendering.laps_s[:WARM_UP_FRAMES]
    return {
        "median_ms": total.median_ms,
        "p99_ms": total.p99_ms,
        "slowest_ms": total.slowest_ms,
        "renderer_ms": rendering.median_ms,
    }


def count_draw_calls(seed: int, report: ReportProgress) -> BenchMetrics:
    """Counts in high quality, which makes the most. A profiler counts, so play needs no counter."""
    sprites = SpriteRegistry()
    night = _late_night(seed, sprites)
    with closing(OffscreenRenderer(sprites)) as offscreen, cProfile.Profile() as profile:
        offscreen.capture(night, VIEWPORT)
    report(1.0)
    calls = pstats.Stats(profile).get_stats_profile().func_profiles
    return {"calls": int(calls[DRAW_CALL].ncalls)}


def time_whole_frames(seed: int, report: ReportProgress) -> BenchMetrics:
    sprites, stopwatch = SpriteRegistry(), Stopwatch()
    night = _late_night(seed, sprites)
    renderer = describe_driver(windowless_context())
    with closing(OffscreenRenderer(sprites, low_quality=True)) as offscreen:
        for timer in _stopwatches(stopwatch, DRAWN_FRAMES, report):
            with timer.lap():
                night.update(STEP_S, Controls(), VIEWPORT)
                offscreen.capture(night, VIEWPORT)
    # From the median, which a wait for newly needed art does not move.
    return {"frames_per_s": round(MS_PER_S / stopwatch.median_ms, 1), "renderer": renderer}


def _late_night(seed: int, sprites: SpriteRegistry) -> NightScreen:
    game = NightSpec(seed, load_tuning()).new_game()
    return _settled(next(scene_frames(game, "late", sprites, VIEWPORT)))


def _settled(night: NightScreen) -> NightScreen:
    # Staging teleports the witch. In play the scenery would have been generated as she flew.
    night.draw(VIEWPORT)
    night.player.view.nearby.streamer.generate_pending()
    return night


def _stopwatches(stopwatch: Stopwatch, frames: int, report: ReportProgress) -> Iterator[Stopwatch]:
    """Yields a stopwatch for each frame: a throwaway during the warm-up, and then the real one."""
    timers = [Stopwatch()] * WARM_UP_FRAMES + [stopwatch] * frames
    for done, timer in enumerate(timers, start=1):
        yield timer
        report(done / len(timers))
