import pytest

from coven_rush.app.auto_quality import AutoQuality


def changes_in_an_hour(auto_quality, high_frames_per_s, low_frames_per_s, refresh_hz=60):
    """The times at which the quality changed, on a machine with these two speeds."""
    now_s, changes_s = 0.0, []
    while now_s < 3600:
        was_low = auto_quality.is_slow
        frame_s = 1 / (low_frames_per_s if was_low else high_frames_per_s)
        auto_quality.record_frame(frame_s, refresh_hz)
        now_s += frame_s
        if auto_quality.is_slow != was_low:
            changes_s.append(now_s)
    return changes_s


@pytest.mark.parametrize("refresh_hz", [30, 60])
def test_a_machine_that_is_fast_only_on_low_quality_tries_high_twice_in_an_hour(refresh_hz):
    auto_quality = AutoQuality()
    assert len(changes_in_an_hour(auto_quality, 20, refresh_hz, refresh_hz)) == 5
    assert auto_quality.is_slow


def test_a_machine_with_nothing_to_spare_on_low_quality_stays_there():
    assert len(changes_in_an_hour(AutoQuality(), 20, 35)) == 1


def test_a_software_renderer_never_tries_high_quality():
    assert changes_in_an_hour(AutoQuality(is_slow=True), 60, 60) == []


@pytest.mark.parametrize(
    ("frames_s", "is_slow"),
    [([1 / 15] * 90, True), ([1 / 30] * 150, False), ([5.0] + [1 / 60] * 300, False)],
    ids=["slow machine", "30 Hz display", "one freeze"],
)
def test_auto_quality_drops_only_on_a_slow_machine(frames_s, is_slow):
    auto_quality = AutoQuality()
    reported = [frame_s for frame_s in frames_s if auto_quality.record_frame(frame_s)]
    assert len(reported) == is_slow
    assert auto_quality.is_slow is is_slow
