"""How the weather changes through a night, and what is heard of it."""

from itertools import pairwise

import pytest
from support.free_nights import free_night
from support.tour_nights import tour_game

from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.mix_from_game import ambience_at_witch
from coven_rush.content.art.weather import Lightning, ParticleLayer, weathers
from coven_rush.content.loading import to_record
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.user_error import UserError
from coven_rush.rules.clock import steps_in
from coven_rush.view.moon import current_moon
from coven_rush.view.weather import current_strike, night_weather, weather_strength


@pytest.fixture
def tor():
    return tour_game("crowstone-tor")


def test_every_island_has_a_weather_of_its_own_and_a_free_night_has_none():
    named = [island.weather for island in tour_islands().values()]
    assert sorted(named) == sorted(weathers())
    assert night_weather(free_night(123)) is None


def test_a_storm_waxes_and_wanes_smoothly_drowns_the_crickets_and_clears_for_dawn(tor):
    storm, witch = night_weather(tor), tor.witches[0]
    strengths = [weather_strength(tor, storm, second) for second in range(900)]
    assert storm.lull <= min(strengths) < storm.lull + 0.1 < max(strengths) == 1
    assert max(abs(after - before) for before, after in pairwise(strengths)) < 0.02
    heard = ambience_at_witch(tor, witch)
    assert heard["downpour"] == 1
    assert "crickets" not in heard

    tor.dawn_at, tor.steps = steps_in(100), steps_in(112)
    assert ambience_at_witch(tor, witch)["downpour"] == 0
    assert current_strike(tor, storm, tor.seconds) is None


def test_one_clap_of_thunder_follows_each_strike(tor):
    storm, cues = night_weather(tor), CueGenerator(tor, tor.witches[0])
    strikes, claps = set(), []
    for tor.steps in range(0, steps_in(10 * storm.lightning.every_s), 6):
        strikes.add(current_strike(tor, storm, tor.seconds).at_s)
        claps += [tor.seconds for cue in cues.handle_events([]) if cue.effect == "thunder"]
    assert len(claps) == 10
    assert all(
        0.5 <= clap - flash <= 2.1 for flash, clap in zip(sorted(strikes), claps, strict=True)
    )
    assert min(later - earlier for earlier, later in pairwise(sorted(strikes))) > 3


def test_hazel_holms_moon_is_always_full_and_white():
    game = tour_game("hazel-holm")
    for game.waves in range(6):
        assert (current_moon(game).lit_fraction, current_moon(game).colour) == (1, (1, 1, 1))


LAYER = {"colours": ["#ffffff"], "density": 5, "life_s": 2}


@pytest.mark.parametrize(
    ("schema", "table", "cause"),
    [
        (ParticleLayer, LAYER, "needs a speed"),
        (ParticleLayer, {**LAYER, "fall_mps": 50}, "at most 24 m"),
        (ParticleLayer, {**LAYER, "frames": ["#o#"]}, "rows of # "),
        (Lightning, {"every_s": 0.2, "colour": "#ffffff", "thunder": "thunder"}, "from 6 to"),
    ],
)
def test_a_weather_that_cannot_be_drawn_safely_is_refused_with_its_cause(schema, table, cause):
    with pytest.raises(UserError, match=cause):
        to_record(table, schema, "hail.toml")
