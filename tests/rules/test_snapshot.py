import re
from enum import Enum

import pytest
from msgspec.structs import replace
from support.game_comparison import differences, restored_twin
from support.rules_scene import RulesScene

from coven_rush.content.world.buffs import Modifiers
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.is_compiled import is_compiled
from coven_rush.rules.legends.moods import make_happy
from coven_rush.rules.random_streams import RandomStream
from coven_rush.rules.snapshot import table_parser
from coven_rush.rules.snapshot.game_snapshot import fingerprint, snapshot
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Picking
from coven_rush.rules.state.headliner import Headliner, PatternBlow
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.state.letter import Course, Round
from coven_rush.rules.state.missiles import SlimePatch
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.rules.witch.hits import slow_witch
from coven_rush.rules.witch.letter_courses import offshoot
from coven_rush.rules.witch.relics import take_relic

MOTION = {"previous_x", "previous_y", "velocity_x", "velocity_y", "shove_x", "shove_y"}
OF_A_PATTERN = {"radius", "length", "speed", "turn", "half_gap"}
FIXED = {
    "first_tuning",
    "fauna",
    "tour",
    "island",
    "pathfinder",
    "breeds",
    "happy_legends",
    "buffs",
    "favours",
    "acts",
    "species",
}
# Fields that never change, or that the snapshot holds in another form.
NOT_PACKED = {
    "Game": FIXED | {"tuning", "events"},
    "Witch": {"radius"},
    "Creature": {"radius", "rune"},
    "Legend": {"bed", "circle_radius"},
    "Relic": {"kind"},
    "Letter": {"shove_x", "shove_y"},
    "Shot": {"radius", "shove_x", "shove_y"},
    "Soundsystem": {"x", "y", "radius", "full_health"} | MOTION,
    "Headliner": {"legend", "act", "number"},
    "PatternBlow": {"pattern", "shape", "strikes_at", "ends_at"} | OF_A_PATTERN,
}
# Fields that point at something else, and so cannot take just any value.
NUMBERING = {
    "id",
    "area",
    "creature",
    "witch",
    "waves",
    "gate",
    "origin",
    "side",
    "marked_at",
    "party_over_at",
}


@pytest.fixture
def busy():
    """A game with at least one of everything."""
    scene = RulesScene("waves.gatecrashers_per_wave=2", "headliners.support_waves=[1]")
    scene.game.fauna = replace(scene.game.fauna, support_acts=["stag"])
    owl = scene.add("owl", at=(18, 0))
    scene.add("hare", Level.BABY, State.LEASHED), scene.add("fox", Level.BABY, State.LEASHED)
    scene.tap(Button.USE)
    scene.add_legend()
    grant_buff(scene.game, scene.witch, "stag")
    slow_witch(scene.game, scene.witch, 0.5, 600)
    scene.land_wave()
    scene.until(lambda: scene.game.shots and scene.game.letters, within=5, hold=Button.THROW)
    owl.struck, owl.way = [scene.witch], [scene.stone]
    scene.game.patches.append(SlimePatch(owl.id, owl.x, owl.y, dries_at=600))
    scene.game.pickings.append(Picking(scene.area.id, bush=0, ripe_at=600))
    add_party(scene, owl)
    return scene.game


def add_party(scene, summoned):
    game, witch = scene.game, scene.witch
    scene_setup.take_favour(game, witch, "reverb")
    scene_setup.make_offer(game, witch)
    game.drops.append(BassDrop(witch.id, witch.x, witch.y, 600, 1.0, follows=True))
    scene.add_legend("wolf")
    headliner = scene_setup.wake_headliner(game, "wolf", game.soundsystems[0])
    headliner.kin.append(summoned.id)
    pattern = next(iter(headliner.act.patterns))
    game.pattern_blows.append(PatternBlow(headliner, pattern, witch.x, witch.y, 0.0, game.steps))
    game.pattern_blows[0].struck.append(summoned.id)
    game.events.clear()


def one_of_everything(game):
    lists = [value for value in vars(game).values() if isinstance(value, list)]
    assert all(things or things is game.events for things in lists), "the scene lacks something"
    lists.append(list(game.legends.values()))
    return [game, *(things[0] for things in lists if things and hasattr(things[0], "__dict__"))]


def something_else(value, game):
    match value:
        case Enum():
            return next(member for member in type(value) if member is not value)
        case bool():
            return not value
        case int() | float():
            return value + 1
        case list():
            return value[1:]
        case dict():
            return {}
    return another_object(value, game)


def another_object(value, game):
    match value:
        case Dream():
            return Dream("bear", value.level)
        case RandomStream():
            return RandomStream(value.state + 1)
        case Breed():
            return game.breed("bear", value.level)
        case Modifiers():
            return Modifiers()
        case Round():
            return Round(value.number + 1, value.throw)
        case Headliner():
            return Headliner(value.legend, value.act, value.number + 1, woke_at=0)
        case str():
            return list(game.headliners[0].act.patterns)[1]
        case Soundsystem():
            return game.speakers[0]
        case None | Creature():
            return game.creatures[1]
    return None


def tables_in(packed):
    return {name: stored.rows() for name, stored in table_parser.parse_tables(packed).items()}


@pytest.mark.skipif(is_compiled(), reason="compiled classes cannot list their fields")
def test_no_field_of_the_state_is_left_out(busy):
    before = fingerprint(busy)
    left_out = []
    for thing in one_of_everything(busy):
        kind = type(thing).__name__
        for field in sorted(vars(thing).keys() - NOT_PACKED.get(kind, set())):
            value = getattr(thing, field)
            setattr(thing, field, something_else(value, busy))
            if fingerprint(busy) == before:
                left_out.append(f"{kind}.{field}")
            setattr(thing, field, value)
    assert left_out == []


@pytest.mark.skipif(is_compiled(), reason="compiled classes cannot list their fields")
def test_every_field_of_the_state_is_restored(busy):
    take_relic(busy, busy.witches[0], busy.relics[0])
    make_happy(busy, busy.legends[busy.island.route[0]])
    busy.letters[0].round.called_on.append(2)
    busy.letters[0].round.throw = 7
    busy.pattern_blows[0].side = -1
    busy.letters.append(offshoot(busy, busy.letters[0], Course.TRAILING, lasts=9))
    # Off its starting value, or a field that is never restored would pass for one that is.
    for thing in one_of_everything(busy):
        for field in vars(thing).keys() - NOT_PACKED.get(type(thing).__name__, set()) - NUMBERING:
            value = getattr(thing, field)
            if type(value) in (bool, int, float):
                setattr(thing, field, 0.25 if type(value) is float else something_else(value, busy))
    assert differences(busy, restored_twin(busy)) == []


@pytest.mark.skipif(is_compiled(), reason="compiled classes cannot list their fields")
def test_a_party_that_ended_with_a_headliner_up_is_restored(busy):
    scene_setup.end_party(busy)
    assert differences(busy, restored_twin(busy)) == []


def test_a_restored_game_has_the_same_snapshot(busy):
    assert snapshot(restored_twin(busy)) == snapshot(busy)


def test_whom_a_letter_has_called_on_is_not_left_out(busy):
    busy.letters[0].round.called_on.append(2)
    assert {"letter": 0, "creature": 2} in tables_in(snapshot(busy))["calls"]


def test_a_relic_in_the_stack_is_not_taken_for_a_sigil(busy):
    witch = busy.witches[0]
    take_relic(busy, witch, busy.relics[witch.stack[0].id])
    sigil, relic = tables_in(snapshot(busy))["stacks"]
    assert (sigil["id"], sigil["is_relic"], relic["is_relic"]) == (relic["id"], False, True)


def test_fields_can_be_read_back_by_name(busy):
    tables = tables_in(snapshot(busy))
    sources = {
        "night": [busy],
        "witches": busy.witches,
        "creatures": busy.creatures,
        "awake": busy.awake,
        "letters": busy.letters,
        "shots": busy.shots,
        "soundsystems": busy.speakers + busy.soundsystems,
        "runes": busy.runes,
        "relics": busy.relics,
        "slowed_time": [busy],
        "drops": busy.drops,
        "headliners": busy.headliners,
        "pattern_blows": busy.pattern_blows,
    }
    for name, things in sources.items():
        for row, thing in zip(tables[name], things, strict=True):
            figures = {key: getattr(thing, key, None) for key in row}
            figures = {key: it for key, it in figures.items() if isinstance(it, int | float)}
            assert len(figures) > len(row) / 2
            assert figures.items() <= row.items()


@pytest.mark.parametrize(
    ("field", "most"), [("berries", 2**7 - 1), ("stride", 2**7 - 1), ("until", 2**31 - 1)]
)
def test_a_figure_too_large_for_its_field_is_an_error_and_does_not_wrap(busy, field, most):
    creature = busy.awake[0]
    for fitting, too_large in [(most, most + 1), (-most - 1, -most - 2)]:
        setattr(creature, field, fitting)
        tables = tables_in(snapshot(busy))
        assert (tables["creatures"][creature.id] | tables["awake"][0])[field] == fitting
        setattr(creature, field, too_large)
        with pytest.raises(ValueError, match="too large"):
            snapshot(busy)


def test_a_fingerprint_is_sixteen_hex_digits(busy):
    assert re.fullmatch("[0-9a-f]{16}", fingerprint(busy))
