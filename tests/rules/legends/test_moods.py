"""A legend's need for kin, and the moods that follow from it."""

import pytest
from pytest import approx
from support.drawn_scenes import frame_of
from support.rules_scene import SEED, RulesScene, tuned

from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import scene_setup
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.legends.kin import has_kin, is_last_native
from coven_rush.rules.legends.moods import anger_fraction, troubled_legends
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.legend import Mood
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature


def drawn_mood_and_pose(game, legend):
    shown = ShownCreature(frame_of(game), legend.creature)
    return shown.legend.mood, shown.pose


def charger_far_from_its_bed(scene):
    legend = scene.add_legend("boar", kin=False)
    scene.put_witch(*scene.from_bed(legend, 0, 100))
    scene_setup.make_angry(scene.game, legend)
    scene.until(lambda: legend.creature.distance_to(legend.bed.x, legend.bed.y) > 40, within=15)
    return legend


def test_every_area_but_home_has_a_legend_of_its_species_asleep_in_its_clearing():
    game = new_game(SEED, tuned(), current_content())
    assert list(game.legends) == [area.id for area in game.island.areas[1:]]
    for id, legend in game.legends.items():
        area, creature = game.island.areas[id], legend.creature
        assert creature.breed is game.breed(area.species, Level.LEGEND)
        assert (creature.x, creature.y) == (area.clearing.x, area.clearing.y)
        assert legend.mood is Mood.ASLEEP
        assert has_kin(game, legend)


def test_with_no_kin_it_is_restless_at_its_next_look_and_angry_a_minute_later(scene):
    legend = scene.add_legend(kin=False)
    scene.look_away()
    scene.until(lambda: legend.mood is Mood.RESTLESS, within=5)
    assert drawn_mood_and_pose(scene.game, legend) == (Mood.RESTLESS, Pose.ASLEEP)
    scene.wait(15)
    assert anger_fraction(scene.game, legend) == approx(0.25)
    assert troubled_legends(scene.game) == [legend]
    assert scene.until(lambda: legend.mood is Mood.ANGRY, within=60) == 45
    assert drawn_mood_and_pose(scene.game, legend) == (Mood.ANGRY, Pose.STAND)
    assert len(scene.emitted("legend_restless")) == len(scene.emitted("legend_angry")) == 1


def test_legends_look_out_of_step(scene):
    for species in ("wolf", "fox", "owl", "toad"):
        scene.add_legend(species, kin=False)
    scene.wait(5)
    assert len({event.time for event in scene.emitted("legend_restless")}) == 4


@pytest.mark.parametrize("state", State)
def test_kin_in_any_state_keeps_it_asleep(state):
    scene = RulesScene("hits.count=99", "boot.first_speaker_s=60")
    legend = scene.add_legend(kin=False)
    scene.add_kin(legend, Level.YOUNG, state)
    scene.wait(6)
    assert legend.mood is Mood.ASLEEP


def test_dazed_kin_counts_and_a_runaway_does_not(scene):
    legend = scene.add_legend(kin=False)
    native = scene.add(scene.area.species, dazed=True)
    assert has_kin(scene.game, legend)
    run_off(scene.game, native, scene.witch)
    assert not has_kin(scene.game, legend)


def test_another_species_and_kin_next_door_are_no_company(scene):
    legend = scene.add_legend(kin=False)
    next_door = scene.game.island.areas[scene.area.neighbours[-1]]
    scene.add(next_door.species)
    stone = next_door.stone
    scene_setup.add_creature(scene.game, scene.area.species, Level.YOUNG, stone.x, stone.y)
    assert not has_kin(scene.game, legend)


def test_kin_that_is_travelling_or_marching_through_is_no_company(scene):
    legend = scene.add_legend(kin=False)
    scene_setup.finish_boot(scene.game)
    traveller = scene.add_kin(legend, state=State.LEASHED)
    marcher = scene.add_kin(legend, Level.YOUNG, State.ENRAGED)
    scene.look_away()
    scene.wait(0.5)
    assert traveller.travelling
    assert marcher.siege in scene.game.speakers
    assert not has_kin(scene.game, legend)


def test_a_guard_that_strolls_over_the_border_does_not_trouble_it(scene):
    legend = scene.add_legend(kin=False)
    inside = 0
    while scene.game.island.area_at(scene.stone.x + inside + 1, scene.stone.y) == scene.area.id:
        inside += 1
    scene.put_witch(inside, 0)
    scene.add(scene.area.species, state=State.LEASHED, at=(inside + 5, 0))
    scene.tap(Button.USE)
    scene.wait(30)
    assert (legend.mood, scene.emitted("legend_restless")) == (Mood.ASLEEP, [])


def test_a_restless_legend_calms_when_kin_is_back_and_starts_afresh(scene):
    legend = scene.add_legend(kin=False)
    scene.until(lambda: anger_fraction(scene.game, legend) > 0.5, within=40)
    kin = scene.add_kin(legend)
    scene.until(lambda: legend.mood is Mood.ASLEEP, within=5)
    assert scene.emitted("legend_calmed")
    run_off(scene.game, kin, scene.witch)
    scene.until(lambda: legend.mood is Mood.RESTLESS, within=5.1)
    assert anger_fraction(scene.game, legend) == 0


def test_an_angry_legend_calmed_walks_home_and_lies_down_where_it_lay(scene):
    legend = charger_far_from_its_bed(scene)
    scene.add_kin(legend)
    scene.until(lambda: legend.mood is Mood.HOMEWARD, within=5)
    scene.wait(1)
    assert drawn_mood_and_pose(scene.game, legend) == (Mood.HOMEWARD, Pose.WALK)
    assert scene.until(lambda: legend.mood is Mood.ASLEEP, within=40) > 5
    assert legend.creature.distance_to(legend.bed.x, legend.bed.y) < 0.5
    assert (legend.creature.state, legend.creature.activity) == (State.WILD, Activity.ASLEEP)


def test_worn_down_it_sleeps_for_a_while_with_no_kin_and_then_is_restless_again():
    scene = RulesScene("hits.count=99", "legends.worn_out_s=20")
    legend = scene.add_legend("wolf", kin=False)
    scene.put_witch(*scene.from_bed(legend, 30))
    for north, species in enumerate(["bear", "boar", "stag", "raven", "owl", "badger"]):
        scene.add(species, Level.ADULT, State.LEASHED, at=scene.from_bed(legend, 25, north * 3))
    scene_setup.make_angry(scene.game, legend)
    scene.until(lambda: legend.mood is Mood.WORN_OUT, within=30)
    assert scene.emitted("legend_worn_out")
    scene.look_away()
    assert scene.until(lambda: legend.mood is Mood.RESTLESS, within=31) >= 20
    assert legend.creature.health == legend.creature.breed.health


def test_a_wave_wakes_no_legend(scene):
    legend = scene.add_legend()
    scene.land_wave()
    scene.wait(6)
    assert (legend.mood, legend.creature.state) == (Mood.ASLEEP, State.WILD)


def test_hurry_does_nothing_while_a_legend_is_angry(scene):
    legend = scene.add_legend(kin=False)
    scene_setup.make_restless(scene.game, legend)
    scene.step(hold=Button.HURRY)
    assert scene.game.hurrying
    scene.look_away()
    scene_setup.make_angry(scene.game, legend)
    scene.step(hold=Button.HURRY)
    assert not scene.game.hurrying


def test_the_last_native_is_known_before_it_is_leashed(scene):
    legend = scene.add_legend(kin=False)
    first, second = scene.add_kin(legend), scene.add_kin(legend)
    assert not is_last_native(scene.game, first)
    scene_setup.leash(scene.game, scene.witch, second)
    assert is_last_native(scene.game, first)
    scene_setup.make_happy(scene.game, legend)
    assert not is_last_native(scene.game, first)


@pytest.mark.parametrize("leaver", [{"dazed": True}, {"state": State.ENRAGED}])
def test_kin_who_will_soon_be_gone_do_not_spare_her_the_warning(scene, leaver):
    baby = scene.add_kin(scene.add_legend(kin=False))
    scene.add(scene.area.species, **leaver)
    assert is_last_native(scene.game, baby)


@pytest.mark.parametrize("watched", [True, False])
def test_at_the_afterparty_every_legend_goes_to_bed_and_stays_there(scene, watched):
    legends = [charger_far_from_its_bed(scene)]
    for species, set_mood in [
        ("wolf", scene_setup.make_restless),
        ("owl", scene_setup.make_happy),
        ("toad", scene_setup.make_partying),
    ]:
        legends.append(scene.add_legend(species, kin=False))
        set_mood(scene.game, legends[-1])
    if not watched:
        scene.look_away()
    scene.step(commands=[CallItANight()])
    assert (legends[0].mood is Mood.HOMEWARD) == watched
    scene.until(lambda: all(legend.mood is Mood.ASLEEP for legend in legends), within=30)
    scene.wait(6)
    for legend in legends:
        assert (legend.mood, legend.creature.activity) == (Mood.ASLEEP, Activity.ASLEEP)
        assert legend.creature.distance_to(legend.bed.x, legend.bed.y) < 0.5
