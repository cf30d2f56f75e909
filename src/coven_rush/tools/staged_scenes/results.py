"""The scene `results`: a dawn with a few ruins, a friend, a buff and some favours.

On the Tour it is a first win, with its prizes.
"""

from coven_rush.content.tour.crediting import with_night
from coven_rush.content.tour.islands import tour_island, tour_islands
from coven_rush.content.tour.night_choice import TourNight, tour_night
from coven_rush.content.tour.night_credit import GuestBookEntry
from coven_rush.content.tour.night_tally import FinalScore, NightTally
from coven_rush.content.tour.profile import Profile
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.favours.offers import can_take, take_favour
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.night.waves import add_soundsystem
from coven_rush.rules.state.game import Game
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.tools.staged_scenes.staging import POSSE, SceneSetup, give_posse, put_witch, wait
from coven_rush.ui.night_queries import AFTER_DAWN_S, species_of
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.score import total_score
from coven_rush.ui.results.timing import SHOW_S

MAX_WAVES = 30
RUIN_EVERY = 7
FAVOURS = 5
BEFORE_DAWN_S = 2.0
GUESTS_PER_WAVE = 3
BARE_WIN = FinalScore(points=0, stars=1)


def stage_results(game: Game) -> SceneSetup:
    witch = game.witches[0]
    put_witch(game, 20.0, -12.0)
    give_posse(game, POSSE)
    scene_setup.finish_boot(game)
    for area in game.island.route[: min(MAX_WAVES, game.tuning.dawn.last_wave)]:
        system = add_soundsystem(game, area)
        game.waves += 1
        game.steps += steps_in(game.tuning.waves.interval_s)
        if game.waves % RUIN_EVERY == 0:
            batter(game, system, system.health)
    legend = game.legends[game.island.route[0]]
    legend.quest_done_at = game.steps
    grant_buff(game, witch, species_of(game, legend.creature))
    if game.tuning.favours.enabled:
        for name in [name for name in game.fauna.favours if can_take(game, witch, name)][:FAVOURS]:
            take_favour(game, witch, name)
    wait(game, BEFORE_DAWN_S)
    break_dawn(game)
    wait(game, AFTER_DAWN_S)
    setup = SceneSetup(warm_up_s=SHOW_S + 1.5, shows_results=True)
    if game.tour is None:
        return setup
    tally = _tally_of(game)
    profile = with_night(_profile_on_arriving(game.tour), tally, game.tour)
    return setup._replace(profile=profile, credit=profile.night(tally.id).credit)


def _tally_of(game: Game) -> NightTally:
    end = NightEnd.of(game)
    met = dict.fromkeys(game.island.areas[stone.area].species for stone in end.stones)
    return NightTally(
        "staged",
        mode="tour",
        counters={"guests": GUESTS_PER_WAVE * end.waves, "waves": end.waves},
        guests=tuple(GuestBookEntry(species, "young") for species in met),
        final_score=FinalScore(total_score(end), end.stars),
    )


def _profile_on_arriving(tour: TourNight) -> Profile:
    """With a star from each earlier island, and from the rung below."""
    order = tour_island(tour.island).order
    won = [
        tour_night(name, tour.kit) for name, each in tour_islands().items() if each.order < order
    ]
    if tour.encore:
        won.append(tour_night(tour.island, tour.kit, tour.encore - 1))
    profile = Profile()
    for night in won:
        profile = with_night(profile, NightTally(night.island, "tour", final_score=BARE_WIN), night)
    return profile
