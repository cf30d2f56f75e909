"""Time outside a sleeping legend's circle, while she stands in it."""

from itertools import pairwise

import pytest
from pytest import approx
from support.drawn_scenes import builder_at, frame_of
from support.rules_scene import EAST, RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.combat.marks import warnings
from coven_rush.rules.intent import Button
from coven_rush.rules.legends.moods import anger_fraction
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.effects.projectiles import draw_projectiles


def in_a_circle(*settings, witches=1):
    scene = RulesScene(*settings, witches=witches)
    legend = scene.add_legend(kin=False)
    scene.add_kin(legend, state=State.LEASHED)  # Unlike a happy baby, it is never attacked.
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x + 20, scene.stone.y)
    scene_setup.finish_boot(scene.game)
    scene.put_witch(*scene.from_bed(legend, 9))
    scene.step()
    return scene, legend


def test_the_countdown_runs_at_a_tenth_and_cannot_be_hurried():
    scene, _ = in_a_circle()
    gone = scene.game.countdown_gone
    scene.wait(10, hold=Button.HURRY)
    assert scene.game.countdown_gone - gone == 60
    assert len(scene.emitted("time_slowed")) == 1


def test_she_keeps_her_speed_and_time_resumes_as_she_leaves():
    scene, _ = in_a_circle()
    assert scene.until(lambda: not scene.game.slowed, within=1, move=EAST) > 0
    assert scene.emitted("time_resumed")


def test_over_the_circle_time_is_not_slowed():
    scene, legend = in_a_circle()
    scene.put_witch(*scene.from_bed(legend, 9), aloft=True)
    scene.step()
    assert not scene.game.slowed


@pytest.mark.parametrize(
    "wake", [scene_setup.make_restless, scene_setup.make_angry, scene_setup.make_happy]
)
def test_only_a_sleeper_slows_it(wake):
    scene, legend = in_a_circle()
    wake(scene.game, legend)
    scene.step()
    assert not scene.game.slowed


def test_it_takes_every_witch_in_a_circle():
    scene, _ = in_a_circle(witches=2)
    assert not scene.game.slowed
    other = scene.add_legend("toad")
    scene.put_witch(*scene.from_bed(other, 9), witch=scene.game.witches[1])
    scene.step()
    assert scene.game.slowed


def test_a_creature_outside_glides_at_a_tenth_of_its_speed_and_one_inside_does_not_slow():
    scene, legend = in_a_circle()
    outside = scene.add("hare", Level.ADULT, State.LEASHED, at=scene.from_bed(legend, 55))
    inside = scene.add("hare", Level.ADULT, State.LEASHED, at=scene.from_bed(legend, -5, 10))
    scene.wait(0.3)
    assert inside.walked > 5 * outside.walked > 0
    scene.wait(3)
    for _ in range(30):
        scene.step()
        stride = outside.distance_to(outside.previous_x, outside.previous_y)
        assert stride == approx(outside.breed.pace / 600)


@pytest.mark.parametrize("species", ["wolf", "owl", "boar", "salamander"])
def test_a_siege_takes_ten_times_as_long(species):
    took = []
    for slowed in (False, True):
        scene, _ = in_a_circle("soundsystems.health=40")
        system = scene.land_wave()
        if not slowed:
            scene.look_away()
        scene.add(species, Level.ADULT, State.ENRAGED, at=(0, 12)).siege = system
        took.append(scene.until(lambda system=system: not system.standing, within=90))
    assert took[1] == approx(took[0] * 10, rel=0.1)


def test_a_lob_and_its_mark_are_drawn_smoothly():
    scene, _ = in_a_circle()
    scene.land_wave()
    owl = scene.add("owl", Level.ADULT, State.ENRAGED, at=(0, 15))
    scene.until(lambda: warnings(scene.game), within=20)
    marks, heights = [], []
    while len(heights) < 80:
        scene.step()
        for interpolation in (0.0, 0.5):
            marks.append(warnings(scene.game, interpolation)[0].progress)
            builder = builder_at(owl)
            draw_projectiles(builder, frame_of(scene.game, interpolation))
            heights += builder.overlays.batch()["place"][:1, 2].tolist()
    assert all(0 < later - earlier < 0.001 for earlier, later in pairwise(marks))
    assert all(0 < later - earlier < 0.05 for earlier, later in pairwise(heights))


def test_another_legends_restlessness_and_gatecrashers_are_slowed_too():
    scene, _ = in_a_circle("waves.gatecrashers_per_wave=1", "waves.gatecrasher_delay_s=2")
    other = scene.add_legend("toad", kin=False)
    scene_setup.make_restless(scene.game, other)
    scene.land_wave()
    assert scene.until(lambda: scene.emitted("gatecrashers"), within=21) == approx(20, abs=0.2)
    assert anger_fraction(scene.game, other) == approx(2 / 60, rel=0.02)


def test_a_letter_that_leaves_the_circle_sparkles_out():
    scene, legend = in_a_circle()
    scene.tap(Button.THROW)
    scene.until(lambda: not scene.game.letters, within=2)
    (sparkle,) = scene.emitted("letter_sparkled")
    past_edge = legend.creature.distance_to(sparkle.x, sparkle.y) - legend.circle_radius
    assert 0 < past_edge < 1


def test_meters_do_not_fill():
    scene, legend = in_a_circle()
    baby = scene.add("hare", Level.BABY, at=scene.from_bed(legend, 9, 4))
    scene.land_letters(baby, 4)
    assert (baby.state, baby.meter) == (State.WILD, 0)
