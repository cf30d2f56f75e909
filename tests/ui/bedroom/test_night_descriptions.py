"""The label and the help that the bedroom gives each night."""

from coven_rush.content.tour.night_choice import Kit, NightChoice, tour_night
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.ui.bedroom.night_descriptions import night_label, pace_help

CLASSIC, RUSH = NightChoice(1, "classic"), NightChoice(1, "rush")
SHORT = ["waves.interval_s=45", "dawn.last_wave=3", "headliners.waves=[]"]


def test_a_pace_is_labelled_with_its_length_to_the_nearest_ten_minutes():
    assert night_label(CLASSIC, load_tuning("classic")) == "Classic, 2 h 40 min"
    assert night_label(RUSH, load_tuning("rush")) == "Rush, 30 min"
    assert pace_help(load_tuning("classic")) == "a wave every 5 minutes"
    assert pace_help(load_tuning("rush")) == "a wave every minute, drops, favours, headliners"


def test_a_description_follows_its_tuning():
    short = load_tuning("rush", settings=SHORT)
    encore = NightChoice(1, tour_night("the-fens", Kit(), 2))
    assert night_label(encore, short) == "The Fens, encore 2, 4 min"
    assert pace_help(short) == "a wave every 45 seconds, drops, favours"
