"""What the results say must be true of the night."""

import re

import pytest
from support.bot_night_logs import finished_night
from support.rules_scene import RulesScene
from support.tour_nights import tour_game

from coven_rush.content.tour.night_choice import Kit
from coven_rush.content.ui.results import results_texts
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.tools.staged_scenes.staging import give_posse
from coven_rush.ui.results.night_end import NightEnd
from coven_rush.ui.results.remarks import advice_text, choose_advice, missed_buff_text, verdict_text


def number_in(text):
    return int(re.search(r"\d+", text)[0])


def seconds_in_text(text):
    minutes, seconds = re.fullmatch(r"(?:(\d+) min )?(\d+) s", text).groups()
    return 60 * int(minutes or 0) + int(seconds)


def is_true(advice, game, events):
    """Judges the advice by the night's events, and not by the state that it was made from."""

    def told(kind):
        return [event for event in events if event.kind.value == kind]

    rose = {event.area: event.time for event in told("wave")}
    lost = [event for event in told("soundsystem_lost") if event.area in rose]
    stood = {event.area: event.time - rose[event.area] for event in lost}
    areas, fields = list(rose), advice.fields
    match advice.name:
        case "no_friends":
            return not told("leashed") and number_in(fields["soundsystems"]) == len(stood)
        case "run_of_ruins":
            return set(areas[fields["first"] - 1 : fields["last"]]) <= stood.keys()
        case "one_early_ruin" | "one_late_ruin":
            area = areas[fields["wave"] - 1]
            is_named = game.island.areas[area].type.replace("-", " ") == fields["area"]
            return is_named and abs(stood[area] - seconds_in_text(fields["time"])) < 1
        case "early_ruins":
            within = [each for each in stood.values() if each <= seconds_in_text(fields["time"])]
            return len(within) == fields["count"]
        case "late_ruins":
            beyond = [each for each in stood.values() if each >= seconds_in_text(fields["time"])]
            return len(beyond) == fields["count"]
        case "lost_speakers":
            return not stood and number_in(fields["speakers"]) == len(told("speaker_lost"))
        case "dreams_left":
            givers = [legend.creature for legend in game.legends.values() if legend.quest_done]
            left = rose.keys() - {giver.area for giver in givers}
            nothing_fell = not (stood or told("speaker_lost"))
            return nothing_fell and number_in(fields["dreams"]) == len(left)
    raise AssertionError(f"No bot was expected to earn {advice.name}.")


@pytest.mark.parametrize("bot", ["idle", "novice", "skilled", "camper"])
def test_the_advice_is_true_of_a_bots_night(bot):
    game, events = finished_night(bot, 1)
    assert is_true(choose_advice(game, NightEnd.of(game)), game, events)


def night(waves, ruins=(), speakers_lost=0, dreams=0, ending=break_dawn):
    """On Rush, with a friend. `ruins` gives the seconds that each stood, by its wave."""
    scene = RulesScene("headliners.waves=[]", pace="rush")
    game = scene.game
    scene_setup.finish_boot(game)
    scene.add("wolf", state=State.LEASHED)
    for wave in range(1, waves + 1):
        system = scene.land_wave()
        legend = scene_setup.add_legend(game, game.island.areas[system.area])
        if wave <= dreams:
            legend.quest_done_at = game.steps
        if wave in ruins:
            game.steps += steps_in(ruins[wave])
            batter(game, system, system.health)
    for speaker in game.speakers[:speakers_lost]:
        batter(game, speaker, speaker.health)
    game.steps += 1
    ending(game)
    return game


ADVICE = {
    "no_wave": ({"waves": 0, "ending": scene_setup.end_party}, "before its first wave"),
    "called_off": ({"waves": 3, "ruins": {1: 9}, "ending": scene_setup.end_party}, "*2 sounds"),
    "silent_home": ({"waves": 9, "ruins": {2: 75}, "speakers_lost": 12}, "silent at *01:15*"),
    "run_of_ruins": ({"waves": 9, "ruins": dict.fromkeys([1, 3, 4, 5, 6, 8], 9)}, "*3 to 6*"),
    "one_early_ruin": ({"waves": 9, "ruins": {4: 70}}, "wave 4 fell *1 min 10 s* after"),
    "one_late_ruin": ({"waves": 9, "ruins": {2: 400}}, "wave 2 held for *6 min 40 s*"),
    "early_ruins": (
        {"waves": 9, "ruins": {1: 30, 3: 44.5, 5: 400}},
        "*2 soundsystems* fell within *45 s*",
    ),
    "late_ruins": (
        {"waves": 9, "ruins": {1: 30, 3: 200.5, 5: 400}},
        "*2 soundsystems* held for *3 min 20 s*",
    ),
    "lost_speakers": ({"waves": 9, "speakers_lost": 1}, "lost *1 speaker*"),
    "dreams_left": ({"waves": 9, "dreams": 2}, "*7 dreams*"),
    "flawless": ({"waves": 2, "dreams": 2}, "Nothing fell"),
}


@pytest.mark.parametrize("name", ADVICE)
def test_each_piece_of_advice_follows_from_its_night(name):
    happenings, words = ADVICE[name]
    game = night(**happenings)
    assert choose_advice(game, NightEnd.of(game)).name == name
    assert words in advice_text(game, NightEnd.of(game))


@pytest.mark.parametrize("charm", [None, "twin-cherries"])
def test_a_plus_one_is_no_friend_that_she_leashed(charm):
    game = tour_game("bluebell-ey", kit=Kit("hare", charm))
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    batter(game, game.soundsystems[0], game.soundsystems[0].health)
    assert choose_advice(game, NightEnd.of(game)).name == "no_friends"
    give_posse(game, (("owl", Level.BABY),))
    assert choose_advice(game, NightEnd.of(game)).name == "one_early_ruin"


@pytest.mark.parametrize(("encore", "advice"), [(0, "first_party"), (1, "dreams_left")])
def test_the_first_night_is_not_faulted_for_dreams_that_it_never_taught(encore, advice):
    game = tour_game("hazel-holm", encore=encore)
    scene_setup.finish_boot(game)
    scene_setup.land_wave(game)
    break_dawn(game)
    assert choose_advice(game, NightEnd.of(game)).name == advice


def test_no_advice_is_left_untested():
    assert {*ADVICE, "no_friends", "first_party"} == results_texts().advice.keys()


@pytest.mark.parametrize(
    ("ruins", "speakers_lost", "verdict"),
    [
        (3, 0, "Every star there is!"),
        (4, 0, "*1 more soundsystem* for a third star"),
        (5, 0, "*2 more soundsystems* for a third star"),
        (7, 0, "*2 more soundsystems* for a second star"),
        (10, 0, "*3 more soundsystems* for a first star"),
        (10, 12, "*3 more soundsystems and home* for a first star"),
        (4, 12, "*1 speaker* at home would have earned 2 stars"),
    ],
)
def test_it_says_what_the_next_star_wanted(ruins, speakers_lost, verdict):
    game = night(30, dict.fromkeys(range(1, ruins + 1), 9), speakers_lost)
    assert verdict_text(game, NightEnd.of(game)) == verdict


@pytest.mark.parametrize(("waves", "words"), [(12, "*18 waves* away"), (30, "it was *next*")])
def test_a_lost_party_is_told_how_far_off_dawn_was(waves, words):
    game = night(waves, ending=scene_setup.end_party)
    assert words in verdict_text(game, NightEnd.of(game))


def test_the_missed_buff_is_one_that_a_friend_of_hers_would_have_won():
    game = night(5)
    wolf, legend = game.creatures[game.friends[0]], game.legends[game.island.route[3]]
    for each in game.legends.values():
        each.dream.species = "wolf" if each is legend else "snail"
        each.dream.level = wolf.level
    giver = game.species[legend.creature.breed.species]
    expected = f"One young wolf would have won <{giver}> *{game.buffs[giver].name}*"
    assert missed_buff_text(game, NightEnd.of(game)) == expected
