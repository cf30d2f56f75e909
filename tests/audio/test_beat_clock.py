"""The beat that lights and dancers follow."""

import pytest

from coven_rush.audio.beat_clock import BeatClock, BeatPosition


@pytest.mark.parametrize("first_beat", [0.0, 1.3, 2.9])
def test_the_beat_runs_free_and_then_finds_the_musics_without_going_back(first_beat):
    clock = BeatClock()
    clock.update(5)
    assert clock.beat == 10
    for frame in range(180):
        before = clock.beat
        clock.sync(BeatPosition(first_beat + frame * 2.2 / 60, 2.2))
        clock.update(1 / 60)
        assert 0 <= clock.beat - before < 0.3
    assert clock.beat % 4 == pytest.approx((first_beat + 6.6) % 4, abs=0.01)
