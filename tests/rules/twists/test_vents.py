"""Vents: where they lie, whom they strike, and who is warned."""

import pytest
from support.islands import island_for
from support.vent_scene import VENT_EAST_M, before_an_eruption

from coven_rush.bots.one_task_bot import OneTaskBot
from coven_rush.rules.combat.threats import about_to_be_hit, is_dangerous
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import ORIGIN, distance
from coven_rush.rules.state.creature import State
from coven_rush.rules.step import step
from coven_rush.storage.nights.stored_island import island_from, stored_island

ON_IT = (VENT_EAST_M + 1, 0)


def test_no_blast_reaches_what_must_be_safe_and_a_save_keeps_them_all():
    island = island_for(3, "island.areas=12", "vents.per_area=5")
    assert len(island.vents) > 3 * 12
    assert island_from(stored_island(island)).vents == island.vents
    safe = [(ORIGIN, 76), *((relic.at, 0) for relic in island.relics)]
    for area in island.areas[1:]:
        safe += [(area.stone, area.stone_clearing_radius), (area.clearing, area.clearing_radius)]
        safe += [(bush, 0) for bush in area.bushes]
    for vent in island.vents:
        assert all(distance(vent.at, place) > vent.radius + radius for place, radius in safe)


def test_she_is_warned_and_then_hit_and_thrown():
    scene = before_an_eruption(1.8)
    game, witch = scene.game, scene.witch
    scene.put_witch(*ON_IT)
    assert not about_to_be_hit(game, witch)
    scene.wait(0.3)
    assert about_to_be_hit(game, witch)
    assert is_dangerous(game, game.island.vents[0].at)
    scene.wait(2)
    (warned,), (erupted,), (hit,) = map(
        scene.emitted, ("vent_rumbled", "vent_erupted", "witch_hit")
    )
    assert hit.time == erupted.time == pytest.approx(warned.time + 1.6)
    assert witch.x - scene.stone.x == pytest.approx(ON_IT[0] + 6, abs=0.1)


@pytest.mark.parametrize(("aloft", "seconds"), [(False, 0.1), (True, 0.8)])
def test_one_who_is_rising_or_has_just_landed_is_not_hit(aloft, seconds):
    scene = before_an_eruption(seconds + 1)
    scene.put_witch(*ON_IT, aloft=aloft)
    scene.wait(1)
    scene.tap(Button.RISE)
    scene.wait(seconds)
    assert scene.emitted("vent_erupted")
    assert scene.witch.on_ground == aloft
    assert not scene.emitted("witch_hit")


@pytest.mark.parametrize(
    ("state", "fighting", "damage"),
    [(State.ENRAGED, True, 40), (State.WILD, False, 0), (State.HAPPY, False, 0)],
)
def test_all_are_thrown_but_only_a_foe_in_a_fight_is_scorched(state, fighting, damage):
    scene = before_an_eruption(1 / 60)
    creature = scene.add("boar", state=state, at=ON_IT)
    scene.put_witch(-40, 0)
    creature.target = scene.witch if fighting else None
    scene.step()
    assert creature.breed.health - creature.health == pytest.approx(damage)
    assert creature.shove_x > 4


def test_none_erupts_if_slowed_time_has_cut_its_warning_short():
    scene = before_an_eruption(0.5)
    scene.game.slowed_changed_at = scene.game.steps
    scene.wait(1)
    assert not scene.emitted("vent_erupted")


def test_a_bot_that_is_standing_on_one_gets_off_it():
    scene = before_an_eruption(1.7)
    scene.put_witch(*ON_IT)
    bot = OneTaskBot(1, lambda context: None)
    events = [event for _ in range(120) for event in step(scene.game, [bot.intent(scene.game)])]
    kinds = {event.kind.value for event in events}
    assert kinds & {"vent_erupted", "witch_hit", "rise"} == {"vent_erupted"}
