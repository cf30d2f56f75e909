import pytest
from pytest import approx
from support.rules_scene import EAST, RulesScene

from coven_rush.rules import ley_line
from coven_rush.rules.intent import Button
from coven_rush.rules.state.witch import Phase


@pytest.fixture
def decks():
    return RulesScene(at_decks=True)


def test_nothing_runs_until_the_spell_is_cast(decks):
    door = decks.witch.x
    decks.wait(1, move=EAST, hold=Button.THROW | Button.RISE)
    assert (decks.game.steps, decks.witch.x, decks.events) == (0, door, [])


def test_she_cannot_move_during_the_cast(decks):
    decks.cast_and_step_off()
    assert decks.emitted("cast")[0].time == 0
    assert decks.emitted("step_off")[0].time == approx(1.2, abs=0.02)


def test_the_pulse_waits_at_the_treehouse_for_her_first_move(decks):
    decks.tap(Button.CAST)
    decks.wait(10)
    assert decks.witch.phase is Phase.AT_DECKS
    assert not decks.game.speakers
    assert ley_line.pulse_position(decks.game) == decks.game.island.departure[0]


def test_rising_is_a_step_off_too(decks):
    decks.tap(Button.CAST)
    decks.wait(2)
    decks.tap(Button.RISE)
    assert decks.witch.phase is Phase.RISING
    assert decks.emitted("step_off")


@pytest.mark.parametrize(("pace", "ring_s"), [("classic", 300), ("rush", 60)])
def test_the_speakers_come_evenly_and_wave_one_a_countdown_later(pace, ring_s):
    decks = RulesScene(pace=pace, at_decks=True)
    decks.cast_and_step_off()
    stepped_off = decks.game.seconds
    assert decks.until(lambda: decks.game.waves == 1, within=700) == 3 + 2 * ring_s
    times = [event.time - stepped_off for event in decks.emitted("speaker_on")]
    assert times == approx([3 + ring_s * stone / 11 for stone in range(12)], abs=1 / 60)
    assert decks.emitted("boot_done")[0].time - stepped_off == approx(3 + ring_s)


def test_the_pulse_is_at_each_stone_as_it_becomes_a_speaker():
    decks = RulesScene("boot.ring_s=22", at_decks=True)
    decks.cast_and_step_off()
    for count, stone in enumerate(decks.game.island.ring[:-1], start=1):
        decks.until(lambda count=count: len(decks.game.speakers) == count, within=4)
        pulse = ley_line.pulse_position(decks.game)
        assert (pulse.x, pulse.y) == approx((stone.x, stone.y), abs=0.01)


def test_in_the_boot_nothing_grows_but_creatures_attack():
    scene = RulesScene("growth.creatures_per_wave=5", "waves.interval_s=1")
    scene.add("wolf")
    scene.wait(3)
    assert scene.emitted("witch_hit")
    assert (scene.game.waves, len(scene.game.creatures)) == (0, 1)
