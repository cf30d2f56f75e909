"""Each buff does what its line says: a scene is measured without it, and then with it."""

from functools import partial

import pytest
from pytest import approx
from support.rules_scene import EAST, WEST, RulesScene

from coven_rush.content.dotted_keys import with_value
from coven_rush.content.world.buffs import buffs
from coven_rush.rules.intent import Button
from coven_rush.rules.island.island import Point
from coven_rush.rules.maths import length
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.bass_drop import cue_drop, drop_radius, trance_seconds
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.rules.witch.flight import blinks_held, most_blinks
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.hype import add_hype
from coven_rush.rules.witch.throws import adds_copies, volley_charge

ALL = list(buffs())


def buffed(*species, settings=()):
    scene = RulesScene("fights.enraged_notice_m=0", *settings, tour_species=True)
    for name in species:
        grant_buff(scene.game, scene.witch, name)
    return scene


def due_east(scene):
    return Point(scene.witch.x + 500, scene.witch.y)


def dazed_hares(scene, *places):
    return [scene.add("hare", Level.ADULT, dazed=True, at=place) for place in places]


def throw_once(scene):
    scene.step(hold=Button.THROW, aim=due_east(scene))


def landed(scene, places=(), then=()):
    """The meters after one throw east. `then` are those who turn up when it has flown by."""
    creatures = dazed_hares(scene, *places)
    throw_once(scene)
    scene.wait(0.9, aim=due_east(scene))
    creatures += dazed_hares(scene, *then)
    scene.wait(1.5, aim=due_east(scene))
    return [creature.meter for creature in creatures]


def meters(*places, then=()):
    return partial(landed, places=places, then=then)


def letters_of_each_throw(scene):
    counts = []
    for _ in range(10):
        throw_once(scene)
        counts.append(len(scene.game.letters))
        scene.wait(1.2)
    return counts


def meter_behind_the_enraged(scene):
    scene.add("wolf", state=State.ENRAGED, at=(6, 0))
    return landed(scene, [(25, 0)])


def near_miss_without_homing(scene):
    throw_once(scene)
    (hare,) = dazed_hares(scene, (20, 0))
    hare.put_at(hare.x, hare.y + hare.radius + 1.5)
    scene.wait(1)
    return hare.meter


def meters_after_a_long_hold(scene):
    scene.wait(1.6, hold=Button.THROW, aim=due_east(scene))
    wings = dazed_hares(scene, (15, 12), (15, -12))
    scene.wait(1, aim=due_east(scene))
    return [hare.meter > 0 for hare in wings]


def meter_where_she_was(scene, button):
    scene.tap(button, aim=due_east(scene))
    scene.wait(3, move=WEST)
    (hare,) = dazed_hares(scene, (0, 0))
    scene.step()
    return hare.meter


def meter_beside_her(scene):
    (hare,) = dazed_hares(scene, (0, 4))
    scene.wait(1.2)
    return hare.meter


def throws_in_six_seconds(scene):
    scene.wait(6, hold=Button.THROW)
    return len(scene.emitted("letter_thrown"))


def letter_speed_and_range(scene):
    throw_once(scene)
    speed = scene.game.letters[0].velocity_x
    scene.until(lambda: scene.emitted("letter_fell"), within=3)
    return speed, scene.emitted("letter_fell")[0].x - scene.stone.x


def top_speed(scene, aloft=False, hold=0):
    scene.put_witch(0, 0, aloft)
    scene.wait(1, move=EAST, hold=hold)
    return scene.witch.velocity_x


def speeds_after_a_blink(scene):
    scene.tap(Button.BLINK, move=EAST)
    scene.wait(0.2, move=EAST)
    return scene.witch.velocity_x > 27, top_speed(scene)


def blink_length(scene):
    before = scene.witch.x
    scene.tap(Button.BLINK, aim=due_east(scene))
    return scene.witch.x - before


def stride_and_blink(scene):
    return blink_length(scene), top_speed(scene)


def blinks_in_a_row(scene):
    for _ in range(8):
        scene.tap(Button.BLINK)
    return len(scene.emitted("blink"))


def blinks_round_an_invitation(scene):
    scene.tap(Button.BLINK)
    scene.land_letters(scene.add("hare", Level.BABY), 4)
    return blinks_in_a_row(scene)


def seconds_to_turn_about(scene):
    top_speed(scene, aloft=True)
    return scene.until(lambda: scene.witch.velocity_x < -47.9, within=2, move=WEST)


def seconds_up_and_down(scene):
    up = scene.until(lambda: scene.witch.phase is Phase.ALOFT, within=1, hold=Button.RISE)
    scene.step()
    return up, scene.until(lambda: scene.witch.on_ground, within=1, hold=Button.RISE)


def seconds_of_grace(scene):
    hit_witch(scene.game, scene.witch)
    return -scene.game.seconds_since(scene.witch.grace_until)


def letters_after_a_blink(scene):
    scene.game.tuning = with_value(scene.game.tuning, "favours.enabled", True)
    scene.tap(Button.BLINK, aim=due_east(scene))
    return len(scene.game.letters)


def with_a_drop(scene):
    scene.game.tuning = with_value(scene.game.tuning, "drop.enabled", True)
    return scene.game, scene.witch


def drop_radius_factor(scene):
    return drop_radius(*with_a_drop(scene)) / scene.game.tuning.drop.radius_m


def trance_factor(scene):
    return trance_seconds(*with_a_drop(scene)) / scene.game.tuning.drop.trance_s


def hype_for_a_tenth(scene):
    add_hype(*with_a_drop(scene), 0.1)
    return scene.witch.hype


def rings_of_a_drop(scene):
    scene.witch.hype = 1.0
    cue_drop(*with_a_drop(scene))
    return len(scene.game.drops)


# What is measured, and what it comes to without the buff and with it.
CLAIMS = {
    "wolf": (letters_of_each_throw, [1] * 10, [1, 1, 1, 1, 11] * 2),
    "fox": (meters((20, 14)), [0], [1]),
    "badger": (near_miss_without_homing, 0, 1),
    "boar": (speeds_after_a_blink, (False, 19.25), (True, 19.25)),
    "stag": (meters((10, 0), (17, 0), (24, 0)), [1, 0, 0], [1, 1, 0]),
    "elk": (meter_behind_the_enraged, [0], [1]),
    "ram": (partial(top_speed, hold=Button.THROW), 15.4, 19.25),
    "bear": (meters_after_a_long_hold, [False, False], [True, True]),
    "beaver": (partial(meter_where_she_was, button=Button.BLINK), 0, 1),
    "hare": (blinks_in_a_row, 1, 3),
    "stoat": (blinks_round_an_invitation, 1, 3),
    "squirrel": (partial(meter_where_she_was, button=Button.THROW), 0, 1),
    "dormouse": (meter_beside_her, 0, 2),
    "otter": (meters((15, 0), (15, 12), (15, 24)), [1, 0, 0], [1, 1, 0]),
    "pine-marten": (top_speed, 19.25, 23.1),
    "lynx": (seconds_to_turn_about, 1.6, 0.8),
    "salamander": (throws_in_six_seconds, 11, 15),
    "newt": (letter_speed_and_range, (31, 33), (38.75, 39.6)),
    "owl": (meters((20, 0)), [1], [2]),
    "raven": (partial(top_speed, aloft=True), 48, 62.4),
    "heron": (stride_and_blink, (10, 19.25), (12.5, 21.2)),
    "bat": (blink_length, 10, 15),
    "moth": (letters_of_each_throw, [1] * 10, [2] * 10),
    "snake": (letter_speed_and_range, (31, 33), (46.5, 33)),
    "glow-worm": (meters(then=[(11, 0)]), [0], [1]),
    "spider": (letter_speed_and_range, (31, 33), (31, 46.2)),
    "stag-beetle": (meters((22, 11), (25, 0), (22, -11)), [0, 1, 0], [1, 1, 1]),
    "woodlouse": (meters((20, 0), (-20, 0)), [1, 0], [1, 1]),
    "hedgehog": (seconds_of_grace, 0.5, 2),
    "toad": (meters((12, 0), (22, 7), (22, -7)), [1, 0, 0], [1, 1, 1]),
    "mole": (seconds_up_and_down, (0.7, 0.55), (0.4, 0.317)),
    "snail": (meters(then=[(11, 0)]), [0], [1]),
    "crab": (blinks_in_a_row, 1, 2),
    "seal": (meters((15, 0), (15, 12), (15, 24)), [1, 0, 0], [1, 1, 0]),
    "puffin": (meters_after_a_long_hold, [False, False], [True, True]),
    "gull": (meters(then=[(11, 0)]), [0], [1]),
    "turtle": (seconds_of_grace, 0.5, 1.25),
    "eagle": (meters((10, 0), (17, 0), (24, 0)), [1, 0, 0], [1, 1, 0]),
    "reindeer": (partial(top_speed, aloft=True), 48, 57.6),
    "arctic-fox": (blink_length, 10, 13),
    "ptarmigan": (letters_after_a_blink, 0, 4),
    "polar-bear": (drop_radius_factor, 1, 1.25),
    "scorpion": (letters_of_each_throw, [1] * 10, [3] * 10),
    "wyrm": (hype_for_a_tenth, 0.1, 0.13),
    "phoenix": (rings_of_a_drop, 1, 2),
    "dragonfly": (seconds_to_turn_about, 1.6, 1.07),
    "swan": (trance_factor, 1, 1.3),
    "bumblebee": (meters(then=[(11, 0)]), [0], [1]),
}


@pytest.mark.parametrize("species", ALL)
def test_a_buff_does_what_its_line_says(species):
    measure, without, with_it = CLAIMS[species]
    assert measure(buffed()) == approx(without, rel=0.04)
    assert measure(buffed(species)) == approx(with_it, rel=0.04)


def test_a_backward_letter_makes_for_the_nearest_behind_her_unless_it_has_no_cone():
    ahead, askew_behind, farther_behind = (20, 0), (-6, 14), (-24, 0)
    measure = meters(ahead, askew_behind, farther_behind)
    assert measure(buffed("woodlouse")) == [1, 1, 0]
    assert measure(buffed("woodlouse", settings=["buffs.backward_cone_deg=0"])) == [1, 0, 1]


def test_a_buff_won_again_stacks_as_far_as_its_cap():
    lengths = [blink_length(buffed(*["bat"] * times)) for times in range(5)]
    assert lengths == approx([10, 15, 20, 22.5, 22.5])


def test_her_buffs_are_listed_in_the_order_won():
    scene = buffed("toad", "bat", "toad")
    scene.step()
    assert (scene.witch.buffs, len(scene.emitted("buff_gained"))) == (["toad", "bat", "toad"], 3)


def test_blinks_come_back_one_at_a_time():
    scene = buffed("hare")
    blinks_in_a_row(scene)
    held = []
    for _ in range(5):
        held.append(blinks_held(scene.game, scene.witch))
        scene.wait(1)
    assert (held, most_blinks(scene.witch)) == ([0, 1, 2, 3, 3], 3)


def test_a_volley_that_is_let_go_early_is_lost():
    scene = buffed("bear")
    scene.wait(0.75, hold=Button.THROW)
    assert volley_charge(scene.game, scene.witch) == 0.5
    scene.step()
    assert (len(scene.game.letters), volley_charge(scene.game, scene.witch)) == (2, 0)


def test_orbiting_letters_keep_with_her_through_a_blink_and_fall_when_she_rises():
    scene = buffed("dormouse")
    scene.wait(2, move=EAST)
    scene.step(hold=Button.BLINK, move=EAST)
    assert [scene.witch.distance_to(it.x, it.y) for it in scene.game.letters] == approx([4, 4])
    assert all(length(it.x - it.previous_x, it.y - it.previous_y) < 1 for it in scene.game.letters)
    scene.tap(Button.RISE)
    assert scene.game.letters == []


def test_an_orbiting_letter_that_lands_is_a_while_coming_back():
    scene = buffed("dormouse")
    (hare,) = dazed_hares(scene, (4, 0))
    scene.wait(6)
    assert 3 <= hare.meter <= 9


@pytest.mark.parametrize("far_m", [1, 10, 33])
def test_one_letter_lands_once_on_each_creature_whatever_it_does(far_m):
    scene = buffed(*["stag", "otter", "toad", "snail", "glow-worm", "badger"] * 3)
    assert landed(scene, [(far_m, 0), (far_m + 3, 2), (far_m + 3, -2)]) == [1, 1, 1]


@pytest.mark.parametrize("times", [1, 5])
def test_all_buffs_at_once_keep_the_rules_sane_and_the_letters_bounded(times):
    scene = buffed(*ALL * times, settings=["meters.adult_letters=100"])
    game, witch = scene.game, scene.witch
    crowd = dazed_hares(scene, *[(east, north) for east in (-12, 12, 24) for north in (-8, 0, 8)])
    counts = []
    for step in range(360):
        buttons = Button.THROW * (step % 100 < 99) | Button.BLINK * (step % 30 == 0)
        scene.step(hold=buttons, move=EAST if step % 60 < 30 else WEST, aim=crowd[4])
        counts.append(len(game.letters))
        assert length(witch.velocity_x, witch.velocity_y) < 55
        for letter in game.letters:
            assert witch.distance_to(letter.x, letter.y) < 250
            assert len(set(letter.round.called_on)) == len(letter.round.called_on)
    assert 40 < max(counts) <= game.tuning.buffs.most_letters
    assert all(0 <= hare.meter < 100 for hare in crowd)
    assert scene.emitted("invited")
    scene.tap(Button.RISE)
    scene.until(lambda: not game.letters, within=8)


@pytest.mark.parametrize("species", ["owl", "moth"])
@pytest.mark.parametrize(("copy_share", "meter"), [(1, 2.0), (0.5, 1.5)])
def test_a_letter_that_a_buff_adds_to_a_throw_counts_as_a_copy(species, copy_share, meter):
    scene = buffed(species, settings=[f"buffs.copy_share={copy_share}"])
    assert landed(scene, [(12, 0)]) == [meter]


@pytest.mark.parametrize("species", ALL)
def test_the_buffs_that_are_said_to_add_copies_are_those_that_do(species):
    scene, worths = buffed(species, settings=["buffs.copy_share=0.5"]), set()
    for held in [Button.THROW] * 240 + [0]:
        scene.step(hold=held, aim=due_east(scene))
        worths |= {letter.worth for letter in scene.game.letters}
    assert adds_copies(buffs()[species].gives) == (0.5 in worths)


def test_a_volley_is_all_copies():
    scene = buffed("bear", settings=["buffs.copy_share=0.5"])
    scene.wait(1.6, hold=Button.THROW, aim=due_east(scene))
    scene.game.letters.clear()
    scene.step(aim=due_east(scene))
    assert [letter.worth for letter in scene.game.letters] == [0.5] * 7


def test_the_trail_of_a_copy_is_worth_no_more_than_it():
    scene = buffed("moth", "glow-worm", settings=["buffs.copy_share=0.5"])
    throw_once(scene)
    scene.wait(0.9, aim=due_east(scene))
    worths = [letter.worth for letter in scene.game.letters]
    assert worths.count(0.5) == worths.count(1.0) > 1
