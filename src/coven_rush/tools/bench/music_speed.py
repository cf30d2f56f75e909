"""How much faster than it plays the music is made."""

from coven_rush.audio.scripted_mixes import programme_for
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.tools.bench.measurement import Figures, Report, Stopwatch

# The fullest section, with a build and a drop in it.
SCENE = "wave:28"


def time_music(seed: int, report: Report) -> Figures:
    # SciPy is slow to import, and no other benchmark needs it.
    from coven_rush.audio.dsp.samples import RATE
    from coven_rush.audio.offline_render import record

    programme, stopwatch = programme_for(SCENE, load_tuning("rush")), Stopwatch()
    blocks, played_s = record(seed, programme, programme.seconds), 0.0
    while True:
        with stopwatch.lap():
            block = next(blocks, None)
        if block is None:
            break
        played_s += len(block) / RATE
        report(played_s / programme.seconds)
    times_real_time = round(played_s / stopwatch.total_s, 1)
    # The first block sets the band up, before anything is playing that could gap.
    del stopwatch.laps_s[0]
    return {
        "times_real_time": times_real_time,
        "median_block_ms": stopwatch.median_ms,
        "slowest_block_ms": stopwatch.slowest_ms,
    }
