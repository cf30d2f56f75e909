"""Saving and restoring in the middle of a drop, an offer or a headliner's fight."""

import math
from functools import cache

import pytest
from hypothesis import given, settings, strategies
from support.game_comparison import restored_twin
from support.rules_scene import RulesScene
from support.sample_nights import with_table

from coven_rush.content.user_error import UserError
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.rules import scene_setup
from coven_rush.rules.headliners.winning_over import land_on_headliner, open_up
from coven_rush.rules.intent import CENTIMETRES, Button, Intent
from coven_rush.rules.snapshot.game_snapshot import fingerprint, snapshot
from coven_rush.rules.snapshot.table_parser import parse_tables
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind
from coven_rush.rules.step import step

SECOND = 60
PARTY_TABLES = ("party", "favours", "offers", "friends", "drops", "headliners", "summoned")
PARTY_TABLES += ("pattern_blows", "pattern_victims")
EXTREMES = {"i": (-(10**9), -1, 10**9), "d": (-1e9, 9e5, 1e9), "b": (-128, 0, 127)}

intents = strategies.builds(
    Intent,
    move_x=strategies.integers(-100, 100),
    move_y=strategies.integers(-100, 100),
    buttons=strategies.sampled_from([Button.THROW, Button.DROP, Button.BLINK, 0]),
    choice=strategies.integers(0, 3),
)


def headliner_scene(species="wolf"):
    scene = RulesScene("hits.count=9", pace="rush", tour_species=True)
    scene.add_legend(species)
    system = scene.land_wave()
    headliner = scene_setup.wake_headliner(scene.game, species, system)
    headliner.creature.put_at(system.x + 35, system.y)
    scene.add("badger", Level.ADULT, State.LEASHED, at=(12, 3))
    scene.put_witch(10, 0, aloft=True)
    scene.witch.hype = 1.0
    return scene, headliner


@cache
def stages_of_a_fight(species):
    """A game, and its snapshot at the start of each stage."""
    scene, headliner = headliner_scene(species)
    game, stages = scene.game, {}

    def reach(stage):
        scene.until(lambda: headliner.stage is stage, within=30)
        stages[stage] = snapshot(game)

    reach(HeadlinerStage.MARCHING)
    reach(HeadlinerStage.POUNDING)
    scene.put_witch(10, 0)
    reach(HeadlinerStage.ENTERING)
    scene.until(lambda: game.pattern_blows, within=10)
    reach(HeadlinerStage.PERFORMING)
    while not headliner.won:
        open_up(game, headliner)
        reach(HeadlinerStage.OPEN)
        land_on_headliner(game, scene.witch, headliner, worth=1000.0)
        stages[headliner.stage] = snapshot(game)
    return game, stages


def play(game, intent, steps, aim):
    aimed = intent._replace(aim_x=int(aim.x * CENTIMETRES), aim_y=int(aim.y * CENTIMETRES))
    for _ in range(steps):
        step(game, [aimed])


def assert_goes_on_alike(game, intent, steps=2 * SECOND):
    twin = restored_twin(game)
    for either in (game, twin):
        play(either, intent, steps, aim=either.creatures[0])
    assert fingerprint(twin) == fingerprint(game)


@pytest.mark.parametrize("stage", HeadlinerStage, ids=lambda stage: stage.name)
@settings(max_examples=4, deadline=None, derandomize=True, database=None)
@given(
    species=strategies.sampled_from(list(headliner_acts())),
    into=strategies.integers(1, 40),
    intent=intents,
)
def test_each_stage_of_a_headliner_goes_on_as_if_never_saved(stage, species, into, intent):
    staged, snapshots = stages_of_a_fight(species)
    game = restored_twin(staged, snapshots[stage])
    play(game, Intent(), into, aim=game.creatures[0])
    assert game.headliners[0].stage is stage
    assert_goes_on_alike(game, intent)


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(into=strategies.integers(1, 4 * SECOND), intent=intents)
def test_a_drop_and_its_echo_go_on_as_if_never_saved(into, intent):
    scene = RulesScene(pace="rush")
    foe = scene.add("hare", state=State.ENRAGED)
    scene_setup.take_favour(scene.game, scene.witch, "reverb")
    scene.witch.hype = 1.0
    play(scene.game, Intent(buttons=Button.DROP | Button.THROW), into, aim=foe)
    assert scene.game.drops
    assert_goes_on_alike(scene.game, intent, steps=4 * SECOND)


@settings(max_examples=8, deadline=None, derandomize=True, database=None)
@given(into=strategies.integers(1, SECOND), intent=intents)
def test_an_offer_and_those_still_owed_go_on_as_if_never_saved(into, intent):
    scene = RulesScene(pace="rush")
    baby = scene.add("hare", Level.BABY, at=(60, 0))
    scene.game.party_level = 3
    play(scene.game, Intent(), into, aim=baby)
    assert scene.witch.offer
    assert_goes_on_alike(scene.game, intent, steps=5 * SECOND)


def test_two_raids_on_one_stone_stay_two_even_if_they_are_alike():
    scene = RulesScene(pace="rush")
    area, gate = scene.land_wave().area, scene.game.island.route[1]
    for due_at in (100, 100, 200):
        scene.game.gatecrashes.append(
            Gatecrash(area, gate, gate, GatecrashKind.RAID, [Level.YOUNG])
        )
        scene.game.gatecrashes[-1].due_at = due_at
    assert [band.due_at for band in restored_twin(scene.game).gatecrashes] == [100, 100, 200]


@pytest.fixture(scope="module")
def fight():
    """A game with a row in each of the party's tables. Its first creature is the headliner."""
    scene, headliner = headliner_scene()
    game, witch = scene.game, scene.witch
    scene.put_witch(10, 0)
    scene.until(lambda: headliner.kin and game.pattern_blows, within=30)
    game.pattern_blows[0].struck.append(witch.stack[0].id)
    game.drops.append(BassDrop(witch.id, witch.x, witch.y, game.steps + 5, 1.0, follows=False))
    scene_setup.take_favour(game, witch, "reverb")
    scene_setup.make_offer(game, witch)
    return game


def with_change(game, table, change):
    return restored_twin(game, with_table(snapshot(game), table, lambda codes, rows: change(rows)))


@pytest.mark.parametrize(
    ("table", "field", "value", "cause"),
    [
        ("party", "party_level", -5, "party.party_level is -5"),
        ("party", "buzz", 1e9, "far more than a level needs"),
        ("party", "favour_dice", 0, "party.favour_dice"),
        ("witches", "hype", math.nan, "witches.hype is nan"),
        ("modifiers", "fog_share", 2.0, "fog_share must be a number from 0 to 1"),
        ("favours", "rank", 4, "favours.rank is 4, but must be from 1 to 3"),
        ("favours", "favour", 999, "there is no favour 999"),
        ("offers", "witch", 1, "offers.witch is 1"),
        ("friends", "creature", 0, "is leashed but is no friend"),
        ("drops", "strength", 2.0, "drops.strength"),
        ("headliners", "phase", 3, "headliners.phase is 3, but must be from 0 to 2"),
        ("headliners", "stage", 99, "99 is not a valid HeadlinerStage"),
        ("headliners", "stage", HeadlinerStage.WON, "does not match its list of headliners"),
        ("headliners", "cue", -9, "headliners.cue is -9"),
        ("headliners", "creature", 1, "headliner 1 is not a legend"),
        ("headliners", "siege", 500, "there is no soundsystem"),
        ("summoned", "creature", 0, "legend 0 cannot have been summoned"),
        ("creatures", "activity", Activity.LOOM, "does not match its list of headliners"),
        ("legends", "mood", Mood.ANGRY, "the mood of legend 0"),
        ("pattern_blows", "pattern", 99, "there is no pattern 99"),
        ("pattern_blows", "marked_at", 10**6, "marked in the future"),
        ("pattern_blows", "x", 9e5, "far out at sea"),
        ("pattern_victims", "blow", 99, "there is no blow 99"),
    ],
)
def test_an_altered_figure_is_refused_with_its_cause(fight, table, field, value, cause):
    with pytest.raises(UserError, match=cause):
        with_change(fight, table, lambda rows: rows[0].update({field: value}))


@pytest.mark.parametrize(
    ("table", "change", "cause"),
    [
        ("headliners", lambda rows: rows.append(rows[0]), "legend 0 is a headliner twice"),
        ("offers", lambda rows: rows.append(rows[0]), "offered over 3 favours"),
        ("party", list.clear, "the table party must have one row"),
        (
            "creatures",
            lambda rows: rows[1].update(activity=Activity.HEADLINE),
            "creature 1 does not match its list of headliners",
        ),
    ],
)
def test_a_row_that_does_not_belong_is_refused(fight, table, change, cause):
    with pytest.raises(UserError, match=cause):
        with_change(fight, table, change)


@pytest.mark.parametrize("table", PARTY_TABLES)
def test_any_extreme_figure_is_refused_or_plays_on_and_can_be_saved_again(fight, table):
    refused = 0
    for field, code in parse_tables(snapshot(fight))[table].codes.items():
        for value in EXTREMES.get(code, (False, True)):
            change = {field: value}
            try:
                game = with_change(fight, table, lambda rows, new=change: rows[0].update(new))
            except UserError:
                refused += 1
                continue
            play(game, Intent(buttons=Button.THROW, choice=1), SECOND // 2, aim=game.creatures[0])
            assert snapshot(restored_twin(game)) == snapshot(game), change
    assert refused > 0
