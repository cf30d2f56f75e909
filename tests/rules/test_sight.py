from glade import Glade
from pytest import approx

from coven_rush.rules import sight
from coven_rush.rules.intent import Button
from coven_rush.rules.sight import Pose
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State


def rows(floats, columns):
    starts = range(0, len(floats), len(columns))
    return [dict(zip(columns, floats[at : at + len(columns)], strict=True)) for at in starts]


def seen(glade, between=1.0):
    x, y = glade.stone.x, glade.stone.y
    floats = sight.creatures_in(glade.game, x - 30, y - 30, x + 30, y + 30, between)
    return rows(floats, sight.CREATURE_COLUMNS)


def test_only_those_in_the_rectangle_and_not_gone_are_exported(glade):
    inside = glade.add("wolf", at=(29, -29))
    glade.add("wolf", at=(31, 0)), glade.add("wolf", at=(0, -31))
    glade.add("wolf").activity = Activity.GONE
    assert [row["id"] for row in seen(glade)] == [inside.id]


def test_a_row_says_what_the_creature_is_and_how_it_fares(glade):
    boar = glade.add("boar", Level.ADULT, dazed=True)
    boar.health = 45.0
    glade.land_letters(boar, 9)
    glade.add("boar", Level.LEGEND, at=(-20, 0))
    row, legend = seen(glade)
    assert glade.game.species[int(row["species"])] == "boar"
    assert (row["level"], row["state"], row["witch"]) == (Level.ADULT, State.WILD, -1)
    assert (row["pose"], row["dazed"], row["running_off"]) == (Pose.DAZED, 1, 0)
    assert (row["meter"], row["health"], row["lettered_s"]) == (0.5, 0.25, 0)
    assert legend["pose"] == Pose.ASLEEP


def test_a_runner_is_drawn_between_its_last_two_places(glade):
    wolf = glade.add("wolf", at=(28, 0))
    glade.wait(0.6)
    (row,) = seen(glade, between=0.5)
    assert row["x"] == approx((wolf.previous_x + wolf.x) / 2)
    assert wolf.previous_x > wolf.x
    assert (row["pose"], row["speed"]) == (Pose.WALK, approx(17))
    assert row["heading_x"] == approx(-1, abs=0.01)


def test_a_wind_up_shows_its_aim_and_fills_until_the_attack(glade):
    glade.add("raven", at=(15, 0))
    glade.until(lambda: glade.told("wind_up"), within=1)
    glade.wait(0.35)
    (row,) = seen(glade)
    assert (row["pose"], row["wind_up"]) == (Pose.WIND_UP, approx(0.5, abs=0.03))
    assert (row["aim_x"], row["aim_y"], row["reach"]) == (glade.witch.x, glade.witch.y, 28)
    glade.until(lambda: glade.game.shots, within=1)
    (shot,) = rows(sight.shots_in_flight(glade.game), sight.SHOT_COLUMNS)
    assert seen(glade)[0]["pose"] == Pose.ATTACK
    assert (shot["species"], shot["velocity_x"]) == (row["species"], approx(-37, abs=0.5))


def test_a_leash_ends_at_its_rune_or_its_witch_however_far_off_it_is():
    glade = Glade()
    stacked = glade.add("hare", state=State.LEASHED, at=(500, 0))
    parked = glade.add("fox", state=State.LEASHED)
    glade.tap(Button.USE)
    glade.put_witch(20, 0)
    on_witch, on_rune = rows(sight.leashed_creatures(glade.game), sight.CREATURE_COLUMNS)
    (rune,) = rows(sight.placed_runes(glade.game), sight.RUNE_COLUMNS)
    assert (on_witch["id"], on_witch["on_rune"]) == (stacked.id, 0)
    assert on_witch["anchor_x"] == glade.witch.x
    assert (on_rune["on_rune"], on_rune["anchor_x"]) == (1, glade.stone.x)
    assert (rune["creature"], rune["witch"], rune["x"]) == (parked.id, 0, glade.stone.x)


def test_a_letter_is_exported_with_how_far_it_has_flown(glade):
    glade.step(hold=Button.THROW)
    glade.wait(0.5)
    (letter,) = rows(sight.letters_in_flight(glade.game), sight.LETTER_COLUMNS)
    assert letter["flown"] == approx(0.5, abs=0.05)
    assert glade.witch.distance_to(letter["x"], letter["y"]) == approx(31 * letter["age_s"])
