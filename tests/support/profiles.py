"""Profiles for tests, and a night of the Tour that is about to be won."""

from datetime import date

from support.sample_nights import SAMPLES
from support.tour_nights import tour_game

from coven_rush.content.tour.crediting import with_night
from coven_rush.content.tour.night_choice import Kit, TourNight, tour_night
from coven_rush.content.tour.night_credit import GuestBookEntry
from coven_rush.content.tour.night_tally import FinalScore, NightTally
from coven_rush.content.tour.profile import VERSION, Profile
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.headliners.winning_over import open_up
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.letters import land_letter
from coven_rush.storage.profile_file import encode_profile

SAMPLE_PROFILE = SAMPLES / f"format-{VERSION}.profile"
HAZEL_HOLM = tour_night("hazel-holm", Kit())


def tally(id="one", *, stars=None, points=1000, guests=(), mode="tour", counters=None):
    """`guests` are pairs of a species and a level. With no `stars`, the night is still running."""
    return NightTally(
        id,
        mode,
        counters=counters or {},
        guests=tuple(GuestBookEntry(*guest) for guest in guests),
        final_score=None if stars is None else FinalScore(points, stars),
    )


def well_played_profile():
    guests = [("hare", "baby"), ("hedgehog", "legend"), ("hare", "adult")]
    first = tally(stars=2, points=6850, guests=guests, counters={"guests": 11, "close-calls": 5})
    daily = TourNight("the-fens", daily=date(2026, 10, 31))
    profile = with_night(Profile(), first, HAZEL_HOLM)
    profile = with_night(profile, tally("two", stars=0, counters={"guests": 4}), daily)
    return with_night(profile, tally("three", stars=0, points=900, mode="rush"), None)


def refresh():
    """Writes the sample of a new format version. Those of older ones are never rewritten."""
    if not SAMPLE_PROFILE.exists():
        SAMPLE_PROFILE.write_bytes(encode_profile(well_played_profile()))


def win_over_a_hare(game):
    witch = game.witches[0]
    hare = scene_setup.add_creature(game, "hare", Level.BABY, witch.x, witch.y, State.WILD)
    scene_setup.invite(game, witch, hare)


def night_near_dawn(steps_left):
    """The first island, with its headliner won. The next step hands over all of those events."""
    game = tour_game("hazel-holm")
    witch = game.witches[0]
    scene_setup.put_witch(game, witch, witch.x, witch.y)
    scene_setup.finish_boot(game)
    while game.waves < game.tuning.dawn.last_wave:
        scene_setup.land_wave(game)
    for headliner in game.headliners:
        while not headliner.won:
            open_up(game, headliner)
            headliner.meter = headliner.meter_at_opening = 0.999
            land_letter(game, witch, headliner.creature, 1.0)
    for _ in range(9):
        win_over_a_hare(game)
    # An offer of favours would make the window wait for a choice.
    witch.offers_made, game.buzz = game.party_level, 0.0
    game.countdown_gone = steps_in(game.tuning.waves.interval_s) - steps_left
    return game
