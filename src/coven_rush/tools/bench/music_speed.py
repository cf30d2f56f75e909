"""Measures how much faster than real time the music is synthesised."""

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.music_scripts import script_for
from coven_rush.audio.offline_render import render_music
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch

# The fullest section, with a build and a drop in it.
SCENE = "wave:28"


def time_music(seed: int, report: ReportProgress) -> BenchMetrics:
    script, stopwatch = script_for(SCENE, load_tuning("rush")), Stopwatch()
    blocks, played_s = render_music(seed, script, script.seconds), 0.0
    while True:
        with stopwatch.lap():
            block = next(blocks, None)
        if block is None:
            break
        played_s += len(block) / SAMPLE_RATE
        report(played_s / script.seconds)
    times_real_time = round(played_s / stopwatch.total_s, 1)
    # The first block sets up the instruments. Nothing is playing yet, so it cannot cause a gap.
    del stopwatch.laps_s[0]
    return {
        "times_real_time": times_real_time,
        "median_block_ms": stopwatch.median_ms,
        "slowest_block_ms": stopwatch.slowest_ms,
    }
