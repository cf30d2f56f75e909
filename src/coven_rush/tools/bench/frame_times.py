"""Measurements of frames of the `late` scene."""

import cProfile
import pstats
from collections.abc import Iterator
from contextlib import closing

from coven_rush.assets.asset_loader import Bakery
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.gfx.projection import Screen
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.input.controls import Controls
from coven_rush.render.context import describe, windowless_context
from coven_rush.render.dry_run import nothing_drawn
from coven_rush.render.renderer import Renderer
from coven_rush.rules.clock import STEP_S
from coven_rush.screens.night_screen import NightScreen
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.measurement import MS_PER_S, Figures, Report, Stopwatch, heap_frozen
from coven_rush.tools.frame_sequence import film
from coven_rush.tools.offscreen import Studio
from coven_rush.view.terrain.chunk_streamer import nursery_for

SCREEN = Screen.fitted(1280, 720, None)
DRAW_CALL = "<method 'render' of 'mgl.VertexArray' objects>"
TIMED_FRAMES = 300
DRAWN_FRAMES = 60
SETTLING_FRAMES = 10
"""Not timed, since they take in the art that play would have had ready."""


def time_frame_python(seed: int, report: Report) -> Figures:
    book, stopwatch = SpriteBook(), Stopwatch()
    night = _late_night(seed, book)
    with closing(Bakery(book)) as bakery:
        for timer in _stopwatches(stopwatch, TIMED_FRAMES, report):
            with timer.lap():
                night.advance(STEP_S, Controls(), SCREEN)
                frame = night.frame(SCREEN)
            bakery.finish(book.unbaked_sheets(frame.sprite_numbers()))
    return {"median_ms": stopwatch.median_ms, "p99_ms": stopwatch.p99_ms}


def time_frame(seed: int, report: Report) -> Figures:
    """All of the main thread's Python, with the renderer's and its uploads, in high quality."""
    book, whole, rendering = SpriteBook(), Stopwatch(), Stopwatch()
    night, context = _late_night(seed, book), windowless_context()
    renderer = Renderer(context, book, low_quality=False)
    target = context.simple_framebuffer((SCREEN.width, SCREEN.height))
    with closing(Bakery(book)) as bakery, nothing_drawn(), heap_frozen():
        for timer in _stopwatches(whole, TIMED_FRAMES, report):
            with timer.lap():
                night.advance(STEP_S, Controls(), SCREEN)
                frame = night.frame(SCREEN)
                with rendering.lap():
                    renderer.draw(frame, target)
            # What is baked now is uploaded in the next frame, on the stopwatch.
            bakery.finish(book.unbaked_sheets(frame.sprite_numbers()))
    del rendering.laps_s[:SETTLING_FRAMES]
    return {
        "median_ms": whole.median_ms,
        "p99_ms": whole.p99_ms,
        "renderer_ms": rendering.median_ms,
    }


def count_draw_calls(seed: int, report: Report) -> Figures:
    """In high quality, which makes the most. A profiler counts, so play pays for no counter."""
    book = SpriteBook()
    night = _late_night(seed, book)
    with closing(Studio(book)) as studio, cProfile.Profile() as profile:
        studio.photograph(night, SCREEN)
    report(1.0)
    calls = pstats.Stats(profile).get_stats_profile().func_profiles
    return {"calls": int(calls[DRAW_CALL].ncalls)}


def time_whole_frames(seed: int, report: Report) -> Figures:
    book, stopwatch = SpriteBook(), Stopwatch()
    night = _late_night(seed, book)
    renderer = describe(windowless_context())
    with closing(Studio(book, low_quality=True)) as studio:
        for timer in _stopwatches(stopwatch, DRAWN_FRAMES, report):
            with timer.lap():
                night.advance(STEP_S, Controls(), SCREEN)
                studio.photograph(night, SCREEN)
    # From the median, which a wait for newly needed art does not move.
    return {"frames_per_s": round(MS_PER_S / stopwatch.median_ms, 1), "renderer": renderer}


def _late_night(seed: int, book: SpriteBook) -> NightScreen:
    game = NightSpec(seed, load_tuning()).new_game()
    night = next(film(game, "late", book, SCREEN))
    # She is put there at a stroke. In play the scenery ahead would have grown as she came.
    night.frame(SCREEN)
    nursery_for(game.island).finish()
    return night


def _stopwatches(stopwatch: Stopwatch, frames: int, report: Report) -> Iterator[Stopwatch]:
    """One for each frame: a spare while the scene settles, and then the one that counts."""
    watches = [Stopwatch()] * SETTLING_FRAMES + [stopwatch] * frames
    for done, watch in enumerate(watches, start=1):
        yield watch
        report(done / len(watches))
