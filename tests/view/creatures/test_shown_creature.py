"""Which creatures a frame shows, where, and in what pose."""

from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx.creature_poses import CREATURE_POSES
from coven_rush.gfx.projection import Bounds
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity
from coven_rush.view.creatures.creature_sprites import MOUND_FRAMES, CreatureView
from coven_rush.view.creatures.shown_creature import Pose, creatures_within
from coven_rush.view.creatures.species_sigils import SpeciesSigils


def seen(scene, interpolation=1.0):
    x, y = scene.stone.x, scene.stone.y
    return creatures_within(frame_of(scene.game, interpolation), Bounds(x, y, x, y).expanded(30))


def test_each_pose_has_its_own_pictures():
    numbers = {pose.name.lower().replace("_", "-"): pose.value for pose in Pose}
    assert numbers == {name: number for number, name in enumerate(CREATURE_POSES)}


def test_only_those_in_the_rectangle_and_not_gone_are_shown(scene):
    inside = scene.add("wolf", at=(29, -29))
    scene.add("wolf", at=(31, 0)), scene.add("wolf", at=(0, -31))
    scene.add("wolf").activity = Activity.GONE
    assert [shown.creature for shown in seen(scene)] == [inside]


def test_the_dazed_and_the_sleeping_have_their_poses(scene):
    scene.add("boar", Level.ADULT, dazed=True)
    scene.add_legend(kin=False).creature.put_at(scene.stone.x - 20, scene.stone.y)
    boar, legend = seen(scene)
    assert (boar.pose, boar.friendly, boar.legend) == (Pose.DAZED, False, None)
    assert legend.pose is Pose.ASLEEP


def test_a_runner_is_drawn_between_its_last_two_places(scene):
    wolf = scene.add("wolf", at=(28, 0))
    scene.wait(0.6)
    (shown,) = seen(scene, interpolation=0.5)
    assert shown.x == approx((wolf.previous_x + wolf.x) / 2)
    assert wolf.previous_x > wolf.x
    assert (shown.pose, shown.speed) == (Pose.WALK, approx(17))
    assert wolf.heading_x == approx(-1, abs=0.01)


def test_a_shooter_winds_up_and_then_holds_its_attacking_pose(scene):
    scene.add("raven", at=(15, 0))
    scene.until(lambda: scene.emitted("wind_up"), within=1)
    scene.wait(0.35)
    assert seen(scene)[0].pose is Pose.WIND_UP
    scene.until(lambda: scene.game.shots, within=1)
    assert seen(scene)[0].pose is Pose.ATTACK


def test_a_leap_arcs_and_a_burrower_is_only_a_molehill(scene):
    for species, north in [("toad", 0), ("mole", 8)]:
        scene.add(species, at=(12, north))
    scene.wait(1.05)
    toad, mole = seen(scene)
    assert (toad.pose, toad.place[2]) == (Pose.LEAP, approx(7, abs=0.5))

    builder, species = builder_at(scene.stone), scene.game.species
    view = CreatureView(species, builder.sprites, SpeciesSigils(species, builder.sprites))
    view.draw(builder, frame_of(scene.game), mole)
    (mound,) = builder.solids.batch()
    assert mound["sprite"] in [builder.prop("molehill", "stand", n) for n in range(MOUND_FRAMES)]
    assert len(builder.pieces.batch()) == 0
