"""The forecast for the next stones: its verdicts, its reasons, and that they come true."""

import pytest
from support.rules_scene import RulesScene, island

from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.population import foresee_births
from coven_rush.rules.night.forecast import forecast_stones
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.snapshot.game_snapshot import fingerprint
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State

YOUNG, ADULT = Level.YOUNG, Level.ADULT


def post(scene, species, level=YOUNG, at=(-8, 0), rune=(-8, 0)):
    guard = scene.add(species, level, State.LEASHED, at=at)
    x, y = scene.stone.x + rune[0], scene.stone.y + rune[1]
    scene_setup.place_sigil(scene.game, scene.witch, x, y)
    return guard


def staged(foes, guards, *settings, pace="classic"):
    scene = RulesScene(*settings, pace=pace)
    for rank, (species, level) in enumerate(foes):
        scene.add(species, level, at=(14, 5 * rank - 5))
    for rank, (species, level) in enumerate(guards):
        post(scene, species, level, at=(-9, 5 * rank - 5), rune=(-9, 5 * rank - 5))
    return scene


def outlook(scene, wave_in_s=0.0):
    forecast = forecast_stones(scene.game, 1, wave_in_s)[0]
    return forecast.verdict, forecast.reason


@pytest.mark.parametrize(
    ("foes", "guards", "expected"),
    [
        ([], [], ("hold", "no_foes")),
        ([("wolf", Level.BABY)], [], ("hold", "no_foes")),
        ([("wolf", YOUNG)], [], ("fall", "no_guards")),
        ([("wolf", YOUNG)], [("wolf", ADULT)] * 3, ("fall", "kin")),
        ([("wolf", YOUNG)], [("boar", YOUNG)] * 3, ("hold", "numbers")),
        ([("wolf", YOUNG)], [("boar", ADULT)], ("hold", "stronger")),
        ([("wolf", YOUNG)] * 2, [("fox", YOUNG)] * 2, ("close", "numbers")),
        ([("bear", ADULT)], [("fox", YOUNG)], ("fall", "outmatched")),
        ([("owl", ADULT)], [("wolf", ADULT)], ("fall", "fliers")),
    ],
)
def test_the_verdict_and_its_reason_follow_from_who_will_be_there(foes, guards, expected):
    assert outlook(staged(foes, guards)) == expected


def test_friends_that_she_still_carries_are_no_guards():
    scene = staged([("wolf", YOUNG)], [])
    scene.add("boar", ADULT, State.LEASHED)
    assert outlook(scene) == ("fall", "no_guards")


def test_a_guard_who_is_too_far_off_is_named_with_the_time_that_it_needs():
    scene = staged([("wolf", YOUNG)], [], "soundsystems.health=40")
    guard = post(scene, "boar", ADULT, at=(-scene.stone.x * 4, -scene.stone.y * 4))
    scene.look_away()
    scene.wait(1)
    forecast = forecast_stones(scene.game, 1, 0.0)[0]
    assert (forecast.verdict, forecast.reason, forecast.traveller) == (
        "fall",
        "traveller",
        guard.id,
    )
    assert outlook(scene, wave_in_s=300.0) == ("hold", "traveller")
    took_s = scene.until(lambda: not guard.travelling, within=120)
    assert forecast.arrives_in_s == pytest.approx(took_s, rel=0.25)


def test_a_happy_legend_may_save_a_stone_but_is_not_counted_on():
    scene = staged([("wolf", YOUNG)], [])
    scene_setup.make_happy(scene.game, scene.add_legend(kin=False))
    assert outlook(scene) == ("close", "giant")


def test_a_headliner_is_more_than_any_guards_can_stop():
    scene = staged([], [("boar", ADULT)] * 3, "headliners.waves=[1]", pace="rush")
    scene.add_legend(next(iter(scene.game.acts)))
    assert outlook(scene) == ("fall", "headliner")


@pytest.mark.parametrize("favour", ["guest-list", "laser-show"])
def test_a_favour_that_beats_a_lone_native_is_allowed_for(favour):
    scene = staged([(island().areas[island().route[0]].species, YOUNG)], [], pace="rush")
    assert outlook(scene)[0] == "fall"
    scene_setup.take_favour(scene.game, scene.witch, favour)
    assert outlook(scene)[0] == "hold"


@pytest.mark.parametrize("witches", [1, 2])
def test_the_births_and_gatecrashers_that_it_counts_are_those_that_come(witches):
    settings = ("growth.creatures_per_wave=2", "waves.gatecrashers_per_wave=1")
    scene = RulesScene(*settings, witches=witches)
    game, before = scene.game, fingerprint(scene.game)
    births = [(birth.area.id, birth.level) for birth in foresee_births(game, 2)]
    third = forecast_stones(game, 3 * witches, 0.0)[-1]
    assert fingerprint(game) == before
    for _ in range(3):
        scene.land_wave()
    assert [(one.area, one.level) for one in game.creatures[: len(births)]] == births
    enraged = [one for one in game.creatures if one.area == third.area and one.siege]
    bands = [band for band in game.gatecrashes if band.area == third.area]
    assert third.besiegers == len(enraged) + sum(len(band.levels) for band in bands) > 1


def test_each_stone_of_a_wave_gets_its_forecast_as_the_wave_lands():
    scene = RulesScene(witches=2)
    scene.add("wolf")
    scene.land_wave()
    scene.step()
    said = [(event.area, event.detail) for event in scene.emitted("forecast")]
    assert said == [(island().route[0], "fall"), (island().route[1], "hold")]


def test_a_raid_passes_over_a_ruin():
    settings = ("waves.gatecrashers_per_wave=1", 'waves.gatecrasher_kinds=["raid"]')
    scene, route = RulesScene(*settings), island().route
    systems = [scene.land_wave() for _ in range(5)]
    assert foresee_gatecrashers(scene.game, 6, [route[5]])[0].area == route[1]
    systems[1].health = 0.0
    assert foresee_gatecrashers(scene.game, 6, [route[5]])[0].area == route[2]


SIEGES = [
    ([("wolf", YOUNG)] * 2, [("boar", ADULT), ("hare", YOUNG)]),
    ([("boar", ADULT)], [("wolf", YOUNG), ("owl", YOUNG), ("fox", ADULT)]),
    ([("owl", YOUNG)] * 2, [("toad", ADULT), ("stag", YOUNG)]),
    ([("badger", YOUNG)], [("badger", ADULT), ("hare", ADULT)]),
    ([("hare", YOUNG)] * 3, [("bear", ADULT), ("wolf", ADULT)]),
    ([("wolf", ADULT)] * 2, [("hare", YOUNG)] * 2),
    ([("bear", ADULT)], [("bear", ADULT), ("fox", YOUNG)]),
    ([("owl", ADULT)] * 2, [("wolf", ADULT)]),
    ([("stag", YOUNG)] * 3, [("toad", YOUNG)]),
    ([("boar", ADULT), ("boar", YOUNG)], [("owl", YOUNG)] * 2),
]


@pytest.mark.parametrize("pace", ["classic", "rush"])
def test_will_hold_and_will_fall_each_come_true_four_times_in_five(pace):
    """The soundsystem is a frail one, so that a lost siege is soon over."""
    came_true = {"hold": [], "fall": []}
    for foes, guards in SIEGES:
        scene = staged(foes, guards, "soundsystems.health=300", pace=pace)
        scene.look_away()
        held = holds_unaided(scene)
        verdict = scene.emitted("forecast")[0].detail
        if verdict != "close":
            came_true[verdict].append(held == (verdict == "hold"))
    for results in came_true.values():
        assert len(results) >= 4
        assert sum(results) >= 0.8 * len(results)


def holds_unaided(scene):
    system = scene.land_wave()
    besiegers = [one for one in scene.game.creatures if one.siege is system]
    scene.until(lambda: not (system.standing and any(one.about for one in besiegers)), within=120)
    return system.standing
