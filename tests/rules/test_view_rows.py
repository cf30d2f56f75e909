import pytest
from pytest import approx
from support.rules_scene import RulesScene

from coven_rush.rules import view_rows
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.letter import Course
from coven_rush.rules.view_rows import Pose
from coven_rush.rules.witch.buffs import grant_buff


def rows(floats, columns):
    starts = range(0, len(floats), len(columns))
    return [dict(zip(columns, floats[at : at + len(columns)], strict=True)) for at in starts]


def seen(scene, interpolation=1.0):
    x, y = scene.stone.x, scene.stone.y
    floats = view_rows.creatures_in(scene.game, x - 30, y - 30, x + 30, y + 30, interpolation)
    return rows(floats, view_rows.CREATURE_COLUMNS)


def test_only_those_in_the_rectangle_and_not_gone_are_exported(scene):
    inside = scene.add("wolf", at=(29, -29))
    scene.add("wolf", at=(31, 0)), scene.add("wolf", at=(0, -31))
    scene.add("wolf").activity = Activity.GONE
    assert [row["id"] for row in seen(scene)] == [inside.id]


def test_a_row_says_what_the_creature_is_and_how_it_fares(scene):
    boar = scene.add("boar", Level.ADULT, dazed=True)
    boar.health = 45.0
    scene.land_letters(boar, 9)
    scene.add("boar", Level.LEGEND, at=(-20, 0))
    row, legend = seen(scene)
    assert scene.game.species[int(row["species"])] == "boar"
    assert (row["level"], row["state"], row["witch"]) == (Level.ADULT, State.WILD, -1)
    assert (row["pose"], row["dazed"], row["running_off"]) == (Pose.DAZED, 1, 0)
    assert (row["meter"], row["health"], row["lettered_s"]) == (0.5, 0.25, 0)
    assert legend["pose"] == Pose.ASLEEP


def test_a_runner_is_drawn_between_its_last_two_places(scene):
    wolf = scene.add("wolf", at=(28, 0))
    scene.wait(0.6)
    (row,) = seen(scene, interpolation=0.5)
    assert row["x"] == approx((wolf.previous_x + wolf.x) / 2)
    assert wolf.previous_x > wolf.x
    assert (row["pose"], row["speed"]) == (Pose.WALK, approx(17))
    assert row["heading_x"] == approx(-1, abs=0.01)


def test_a_wind_up_shows_its_aim_and_fills_until_the_attack(scene):
    scene.add("raven", at=(15, 0))
    scene.until(lambda: scene.emitted("wind_up"), within=1)
    scene.wait(0.35)
    (row,) = seen(scene)
    (lane,) = warnings(scene)
    assert (row["pose"], lane["gone"]) == (Pose.WIND_UP, approx(0.5, abs=0.03))
    assert (lane["from_x"] - lane["to_x"], lane["to_y"]) == approx((28, scene.witch.y))
    scene.until(lambda: scene.game.shots, within=1)
    (shot,) = rows(view_rows.shots_in_flight(scene.game), view_rows.SHOT_COLUMNS)
    assert seen(scene)[0]["pose"] == Pose.ATTACK
    assert (shot["species"], shot["velocity_x"]) == (row["species"], approx(-37, abs=0.5))


def test_a_leash_ends_at_its_rune_or_its_witch_however_far_off_it_is():
    scene = RulesScene()
    stacked = scene.add("hare", state=State.LEASHED, at=(500, 0))
    parked = scene.add("fox", state=State.LEASHED)
    scene.tap(Button.USE)
    scene.put_witch(20, 0)
    on_witch, on_rune = rows(view_rows.leashed_creatures(scene.game), view_rows.CREATURE_COLUMNS)
    (rune,) = rows(view_rows.placed_runes(scene.game), view_rows.RUNE_COLUMNS)
    assert (on_witch["id"], on_witch["on_rune"]) == (stacked.id, 0)
    assert on_witch["anchor_x"] == scene.witch.x
    assert (on_rune["on_rune"], on_rune["anchor_x"]) == (1, scene.stone.x)
    assert (rune["creature"], rune["witch"], rune["x"]) == (parked.id, 0, scene.stone.x)


def test_a_letter_is_exported_with_how_far_it_has_flown(scene):
    scene.step(hold=Button.THROW)
    scene.wait(0.5)
    (letter,) = rows(view_rows.letters_in_flight(scene.game), view_rows.LETTER_COLUMNS)
    assert letter["flown"] == approx(0.5, abs=0.05)
    assert scene.witch.distance_to(letter["x"], letter["y"]) == approx(31 * letter["age_s"])


def warnings(scene):
    return rows(view_rows.warnings(scene.game), view_rows.WARNING_COLUMNS)


@pytest.mark.parametrize(
    ("species", "landing"), [("owl", "blast"), ("toad", "blast"), ("mole", "burst_up")]
)
def test_one_circle_marks_a_landing_from_the_wind_up_on(scene, species, landing):
    scene.put_witch(10, 0)
    scene.add(species, at=(24, 0))
    scene.until(lambda: scene.emitted("wind_up"), within=1)
    marks = []
    while not scene.emitted(landing):
        marks += warnings(scene)
        scene.step()
    (blast,), fractions = scene.emitted(landing), [mark["gone"] for mark in marks]
    assert fractions == sorted(fractions)
    assert (fractions[0], fractions[-1]) == approx((0, 1), abs=0.05)
    assert all(mark["hostile"] and mark["from_x"] == mark["to_x"] for mark in marks)
    assert (marks[0]["to_x"], marks[0]["to_y"]) == approx((blast.x, blast.y), abs=0.1)
    assert warnings(scene) == []


def test_a_beam_is_marked_as_a_lane_and_then_shines_along_it(scene):
    scene.add("salamander", at=(20, 0))
    scene.wait(0.5)
    (lane,) = warnings(scene)
    scene.until(lambda: scene.emitted("beam_fired"), within=1)
    (beam,) = rows(view_rows.live_beams(scene.game), view_rows.BEAM_COLUMNS)
    assert beam["to_x"] == approx(lane["to_x"], abs=0.1)
    assert beam["to_x"] < scene.witch.x < beam["from_x"]


def test_leaps_and_lobs_arc_and_a_burrower_is_underground(scene):
    for species, north in [("toad", 0), ("mole", 8), ("owl", -8)]:
        scene.add(species, at=(12, north))
    scene.wait(1.05)
    toad, mole, _ = seen(scene)
    (lob,) = rows(view_rows.shots_in_flight(scene.game), view_rows.SHOT_COLUMNS)
    assert (toad["pose"], toad["height"]) == (Pose.LEAP, approx(7, abs=0.5))
    assert (mole["underground"], lob["height"]) == (1, approx(10, abs=1))


def test_slime_and_bare_bushes_are_exported(scene):
    bush = scene.area.bushes[0]
    scene.add("fox", state=State.LEASHED).put_at(bush.x, bush.y)
    scene.add("snail", at=(25, 0))
    scene.wait(1)
    picked = rows(view_rows.picked_bushes(scene.game), view_rows.BUSH_COLUMNS)[0]
    patch = rows(view_rows.slime_patches(scene.game), view_rows.PATCH_COLUMNS)[0]
    assert (picked["x"], picked["y"]) == (bush.x, bush.y)
    assert (patch["hostile"], patch["gone"]) == (1, approx(0.1, abs=0.1))


def test_a_letter_is_exported_with_its_size_and_its_course(scene):
    grant_buff(scene.game, scene.witch, "dormouse")
    grant_buff(scene.game, scene.witch, "badger")
    scene.step(hold=Button.THROW)
    letters = rows(view_rows.letters_in_flight(scene.game), view_rows.LETTER_COLUMNS)
    assert {letter["course"] for letter in letters} == {Course.FLYING, Course.ORBITING}
    assert letters[0]["radius"] == approx(scene.game.tuning.letters.radius_m * 1.75)
