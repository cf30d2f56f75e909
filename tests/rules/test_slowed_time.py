"""Time outside a sleeping legend's circle, while she stands in it."""

from itertools import pairwise

import pytest
from pytest import approx
from support.rules_scene import EAST, Glade

from coven_rush.rules import scene_setup, view_rows
from coven_rush.rules.intent import Button
from coven_rush.rules.legends.moods import anger_fraction
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State


def in_a_circle(*settings, witches=1):
    glade = Glade(*settings, witches=witches)
    legend = glade.add_legend(kin=False)
    glade.add_kin(legend, state=State.LEASHED)  # Unlike a happy baby, it is never attacked.
    scene_setup.place_sigil(glade.game, glade.witch, glade.stone.x + 20, glade.stone.y)
    scene_setup.finish_boot(glade.game)
    glade.put_witch(*glade.from_bed(legend, 9))
    glade.step()
    return glade, legend


def column(rows, columns, name):
    return rows[columns.index(name)]


def test_the_countdown_runs_at_a_tenth_and_cannot_be_hurried():
    glade, _ = in_a_circle()
    gone = glade.game.countdown_gone
    glade.wait(10, hold=Button.HURRY)
    assert glade.game.countdown_gone - gone == 60
    assert len(glade.told("time_slowed")) == 1


def test_she_keeps_her_speed_and_time_resumes_as_she_leaves():
    glade, _ = in_a_circle()
    assert glade.until(lambda: not glade.game.slowed, within=1, move=EAST) > 0
    assert glade.told("time_resumed")


def test_over_the_circle_time_is_not_slowed():
    glade, legend = in_a_circle()
    glade.put_witch(*glade.from_bed(legend, 9), aloft=True)
    glade.step()
    assert not glade.game.slowed


@pytest.mark.parametrize(
    "wake", [scene_setup.make_restless, scene_setup.make_angry, scene_setup.make_happy]
)
def test_only_a_sleeper_slows_it(wake):
    glade, legend = in_a_circle()
    wake(glade.game, legend)
    glade.step()
    assert not glade.game.slowed


def test_it_takes_every_witch_in_a_circle():
    glade, _ = in_a_circle(witches=2)
    assert not glade.game.slowed
    other = glade.add_legend("toad")
    glade.put_witch(*glade.from_bed(other, 9), witch=glade.game.witches[1])
    glade.step()
    assert glade.game.slowed


def test_a_creature_outside_glides_at_a_tenth_of_its_speed_and_one_inside_does_not_slow():
    glade, legend = in_a_circle()
    outside = glade.add("hare", Level.ADULT, State.LEASHED, at=glade.from_bed(legend, 55))
    inside = glade.add("hare", Level.ADULT, State.LEASHED, at=glade.from_bed(legend, -5, 10))
    glade.wait(0.3)
    assert inside.walked > 5 * outside.walked > 0
    glade.wait(3)
    for _ in range(30):
        glade.step()
        stride = outside.distance_to(outside.previous_x, outside.previous_y)
        assert stride == approx(outside.breed.pace / 600)


@pytest.mark.parametrize("species", ["wolf", "owl", "boar", "salamander"])
def test_a_siege_takes_ten_times_as_long(species):
    took = []
    for slowed in (False, True):
        glade, _ = in_a_circle("soundsystems.health=40")
        system = glade.land_wave()
        if not slowed:
            glade.look_away()
        glade.add(species, Level.ADULT, State.ENRAGED, at=(0, 12)).siege = system
        took.append(glade.until(lambda system=system: not system.standing, within=90))
    assert took[1] == approx(took[0] * 10, rel=0.1)


def test_a_lob_and_its_mark_are_drawn_smoothly():
    glade, _ = in_a_circle()
    glade.land_wave()
    glade.add("owl", Level.ADULT, State.ENRAGED, at=(0, 15))
    glade.until(lambda: view_rows.warnings(glade.game), within=20)
    marks, heights = [], []
    while len(heights) < 80:
        glade.step()
        for between in (0.0, 0.5):
            warning = view_rows.warnings(glade.game, between)
            marks.append(column(warning, view_rows.WARNING_COLUMNS, "gone"))
            if lob := view_rows.shots_in_flight(glade.game, between):
                heights.append(column(lob, view_rows.SHOT_COLUMNS, "height"))
    assert all(0 < later - earlier < 0.001 for earlier, later in pairwise(marks))
    assert all(0 < later - earlier < 0.05 for earlier, later in pairwise(heights))


def test_another_legends_restlessness_and_gatecrashers_are_slowed_too():
    glade, _ = in_a_circle("waves.gatecrashers_per_wave=1", "waves.gatecrasher_delay_s=2")
    other = glade.add_legend("toad", kin=False)
    scene_setup.make_restless(glade.game, other)
    glade.land_wave()
    assert glade.until(lambda: glade.told("gatecrashers"), within=21) == approx(20, abs=0.2)
    assert anger_fraction(glade.game, other) == approx(2 / 60, rel=0.02)


def test_a_letter_that_leaves_the_circle_sparkles_out():
    glade, legend = in_a_circle()
    glade.tap(Button.THROW)
    glade.until(lambda: not glade.game.letters, within=2)
    (sparkle,) = glade.told("letter_sparkled")
    past_edge = legend.creature.distance_to(sparkle.x, sparkle.y) - legend.circle_radius
    assert 0 < past_edge < 1


def test_meters_do_not_fill():
    glade, legend = in_a_circle()
    baby = glade.add("hare", Level.BABY, at=glade.from_bed(legend, 9, 4))
    glade.land_letters(baby, 4)
    assert (baby.state, baby.meter) == (State.WILD, 0)
