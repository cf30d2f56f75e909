"""A legend's need for kin, and the moods that follow from it."""

import pytest
from pytest import approx
from support.rules_scene import SEED, Glade, tuned

from coven_rush.content.world.rules_content import shipped_content
from coven_rush.rules import scene_setup, view_rows
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import Button, CallItANight
from coven_rush.rules.legends.kin import has_kin, is_last_native
from coven_rush.rules.legends.moods import anger_fraction, troubled_legends
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.legend import Mood


def seen(game, legend):
    x, y = legend.creature.x, legend.creature.y
    row = view_rows.creatures_in(game, x - 0.1, y - 0.1, x + 0.1, y + 0.1)
    figures = dict(zip(view_rows.CREATURE_COLUMNS, row, strict=True))
    return Mood(figures["mood"]), view_rows.Pose(figures["pose"])


def charger_far_from_its_bed(glade):
    legend = glade.add_legend("boar", kin=False)
    glade.put_witch(*glade.from_bed(legend, 0, 100))
    scene_setup.make_angry(glade.game, legend)
    glade.until(lambda: legend.creature.distance_to(legend.bed.x, legend.bed.y) > 40, within=15)
    return legend


def test_every_area_but_home_has_a_legend_of_its_species_asleep_in_its_clearing():
    game = new_game(SEED, tuned(), shipped_content())
    assert list(game.legends) == [area.id for area in game.island.areas[1:]]
    for id, legend in game.legends.items():
        area, creature = game.island.areas[id], legend.creature
        assert creature.breed is game.breed(area.species, Level.LEGEND)
        assert (creature.x, creature.y) == (area.clearing.x, area.clearing.y)
        assert legend.mood is Mood.ASLEEP
        assert has_kin(game, legend)


def test_with_no_kin_it_is_restless_at_its_next_look_and_angry_a_minute_later(glade):
    legend = glade.add_legend(kin=False)
    glade.look_away()
    glade.until(lambda: legend.mood is Mood.RESTLESS, within=5)
    assert seen(glade.game, legend) == (Mood.RESTLESS, view_rows.Pose.ASLEEP)
    glade.wait(15)
    assert anger_fraction(glade.game, legend) == approx(0.25)
    assert troubled_legends(glade.game) == [legend]
    assert glade.until(lambda: legend.mood is Mood.ANGRY, within=60) == 45
    assert seen(glade.game, legend) == (Mood.ANGRY, view_rows.Pose.STAND)
    assert len(glade.told("legend_restless")) == len(glade.told("legend_angry")) == 1


def test_legends_look_out_of_step(glade):
    for species in ("wolf", "fox", "owl", "toad"):
        glade.add_legend(species, kin=False)
    glade.wait(5)
    assert len({event.time for event in glade.told("legend_restless")}) == 4


@pytest.mark.parametrize("state", State)
def test_kin_in_any_state_keeps_it_asleep(state):
    glade = Glade("hits.count=99", "boot.first_speaker_s=60")
    legend = glade.add_legend(kin=False)
    glade.add_kin(legend, Level.YOUNG, state)
    glade.wait(6)
    assert legend.mood is Mood.ASLEEP


def test_dazed_kin_counts_and_a_runaway_does_not(glade):
    legend = glade.add_legend(kin=False)
    native = glade.add(glade.area.species, dazed=True)
    assert has_kin(glade.game, legend)
    run_off(glade.game, native, glade.witch)
    assert not has_kin(glade.game, legend)


def test_another_species_and_kin_next_door_are_no_company(glade):
    legend = glade.add_legend(kin=False)
    next_door = glade.game.island.areas[glade.area.neighbours[-1]]
    glade.add(next_door.species)
    stone = next_door.stone
    scene_setup.add_creature(glade.game, glade.area.species, Level.YOUNG, stone.x, stone.y)
    assert not has_kin(glade.game, legend)


def test_kin_that_is_travelling_or_marching_through_is_no_company(glade):
    legend = glade.add_legend(kin=False)
    scene_setup.finish_boot(glade.game)
    traveller = glade.add_kin(legend, state=State.LEASHED)
    marcher = glade.add_kin(legend, Level.YOUNG, State.ENRAGED)
    glade.look_away()
    glade.wait(0.5)
    assert traveller.travelling
    assert marcher.siege in glade.game.speakers
    assert not has_kin(glade.game, legend)


def test_a_guard_that_strolls_over_the_border_does_not_trouble_it(glade):
    legend = glade.add_legend(kin=False)
    inside = 0
    while glade.game.island.area_at(glade.stone.x + inside + 1, glade.stone.y) == glade.area.id:
        inside += 1
    glade.put_witch(inside, 0)
    glade.add(glade.area.species, state=State.LEASHED, at=(inside + 5, 0))
    glade.tap(Button.USE)
    glade.wait(30)
    assert (legend.mood, glade.told("legend_restless")) == (Mood.ASLEEP, [])


def test_a_restless_legend_calms_when_kin_is_back_and_starts_afresh(glade):
    legend = glade.add_legend(kin=False)
    glade.until(lambda: anger_fraction(glade.game, legend) > 0.5, within=40)
    kin = glade.add_kin(legend)
    glade.until(lambda: legend.mood is Mood.ASLEEP, within=5)
    assert glade.told("legend_calmed")
    run_off(glade.game, kin, glade.witch)
    glade.until(lambda: legend.mood is Mood.RESTLESS, within=5.1)
    assert anger_fraction(glade.game, legend) == 0


def test_an_angry_legend_calmed_walks_home_and_lies_down_where_it_lay(glade):
    legend = charger_far_from_its_bed(glade)
    glade.add_kin(legend)
    glade.until(lambda: legend.mood is Mood.HOMEWARD, within=5)
    glade.wait(1)
    assert seen(glade.game, legend) == (Mood.HOMEWARD, view_rows.Pose.WALK)
    assert glade.until(lambda: legend.mood is Mood.ASLEEP, within=40) > 5
    assert legend.creature.distance_to(legend.bed.x, legend.bed.y) < 0.5
    assert (legend.creature.state, legend.creature.activity) == (State.WILD, Activity.ASLEEP)


def test_worn_down_it_sleeps_for_a_while_with_no_kin_and_then_is_restless_again():
    glade = Glade("hits.count=99", "legends.worn_out_s=20")
    legend = glade.add_legend("wolf", kin=False)
    glade.put_witch(*glade.from_bed(legend, 30))
    for north, species in enumerate(["bear", "boar", "stag", "raven", "owl", "badger"]):
        glade.add(species, Level.ADULT, State.LEASHED, at=glade.from_bed(legend, 25, north * 3))
    scene_setup.make_angry(glade.game, legend)
    glade.until(lambda: legend.mood is Mood.WORN_OUT, within=30)
    assert glade.told("legend_worn_out")
    glade.look_away()
    assert glade.until(lambda: legend.mood is Mood.RESTLESS, within=31) >= 20
    assert legend.creature.health == legend.creature.breed.health


def test_a_wave_wakes_no_legend(glade):
    legend = glade.add_legend()
    glade.land_wave()
    glade.wait(6)
    assert (legend.mood, legend.creature.state) == (Mood.ASLEEP, State.WILD)


def test_hurry_does_nothing_while_a_legend_is_angry(glade):
    legend = glade.add_legend(kin=False)
    scene_setup.make_restless(glade.game, legend)
    glade.step(hold=Button.HURRY)
    assert glade.game.hurrying
    glade.look_away()
    scene_setup.make_angry(glade.game, legend)
    glade.step(hold=Button.HURRY)
    assert not glade.game.hurrying


def test_the_last_native_is_known_before_it_is_leashed(glade):
    legend = glade.add_legend(kin=False)
    first, second = glade.add_kin(legend), glade.add_kin(legend)
    assert not is_last_native(glade.game, first)
    scene_setup.leash(glade.game, glade.witch, second)
    assert is_last_native(glade.game, first)
    scene_setup.make_happy(glade.game, legend)
    assert not is_last_native(glade.game, first)


@pytest.mark.parametrize("leaver", [{"dazed": True}, {"state": State.ENRAGED}])
def test_kin_who_will_soon_be_gone_do_not_spare_her_the_warning(glade, leaver):
    baby = glade.add_kin(glade.add_legend(kin=False))
    glade.add(glade.area.species, **leaver)
    assert is_last_native(glade.game, baby)


@pytest.mark.parametrize("watched", [True, False])
def test_at_the_afterparty_every_legend_goes_to_bed_and_stays_there(glade, watched):
    legends = [charger_far_from_its_bed(glade)]
    for species, stage in [
        ("wolf", scene_setup.make_restless),
        ("owl", scene_setup.make_happy),
        ("toad", scene_setup.make_partying),
    ]:
        legends.append(glade.add_legend(species, kin=False))
        stage(glade.game, legends[-1])
    if not watched:
        glade.look_away()
    glade.step(commands=[CallItANight()])
    assert (legends[0].mood is Mood.HOMEWARD) == watched
    glade.until(lambda: all(legend.mood is Mood.ASLEEP for legend in legends), within=30)
    glade.wait(6)
    for legend in legends:
        assert (legend.mood, legend.creature.activity) == (Mood.ASLEEP, Activity.ASLEEP)
        assert legend.creature.distance_to(legend.bed.x, legend.bed.y) < 0.5
