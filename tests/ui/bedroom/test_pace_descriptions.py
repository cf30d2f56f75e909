"""The label and the help that the bedroom gives each pace."""

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.ui.bedroom.pace_descriptions import pace_help, pace_labels


def test_a_pace_is_labelled_with_its_length_to_the_nearest_ten_minutes():
    assert pace_labels(load_tuning) == {"classic": "classic, 2 h 40 min", "rush": "rush, 30 min"}
    assert pace_help(load_tuning("classic")) == "A wave every 5 minutes"
    assert pace_help(load_tuning("rush")) == "A wave every minute, drops, favours, headliners"


def test_a_paces_description_follows_its_tuning():
    def short_night(pace):
        return load_tuning(
            pace, settings=["waves.interval_s=45", "dawn.last_wave=3", "headliners.waves=[]"]
        )

    assert pace_labels(short_night) == {"classic": "classic, 8 min", "rush": "rush, 4 min"}
    assert pace_help(short_night("rush")) == "A wave every 45 seconds, drops, favours"
