"""Each favour does what its line says: a small scene is measured at each of its ranks."""

from itertools import pairwise

import pytest
from support.favour_scenes import add_mob, drop, favoured, guard, siege
from support.rules_scene import EAST

from coven_rush.content.world.favours import favours
from coven_rush.rules.combat.blows import hurt, land_blow
from coven_rush.rules.combat.shots import shoot
from coven_rush.rules.creatures.targeting import choose_targets
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, circle
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.scene_setup import invite, place_sigil
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.hype import add_hype
from coven_rush.rules.witch.leash_load import load_on


def count_entranced(scene, places, seconds=0.1, **doing):
    """How many of the enraged, who stand rooted at these places, a drop reaches."""
    foes = [scene.add("wolf", state=State.ENRAGED, at=place) for place in places]
    for foe in foes:
        foe.slowed_share, foe.slowed_until = 0.0, 10_000
    drop(scene, **doing)
    scene.wait(seconds, **doing)
    return len({event.subject for event in scene.emitted("entranced")})


def reach_of_the_drop(scene):
    return count_entranced(scene, [(east, 0) for east in (15, 19, 23, 27)])


def reach_toward_her_aim(scene):
    aim = Point(scene.witch.x + 99, scene.witch.y)
    return count_entranced(scene, [(east, 0) for east in (26, 40, 54)], seconds=1, aim=aim)


def reach_as_she_flies(scene):
    return count_entranced(scene, [(east, 5) for east in (30, 52, 75)], seconds=4, move=EAST)


def length_of_the_trance(scene):
    foe = scene.add("wolf", state=State.ENRAGED, at=(5, 0))
    foe.slowed_share, foe.slowed_until = 0.0, 10_000
    drop(scene)
    return scene.until(lambda: foe.activity is not Activity.ENTRANCED, within=20)


def trance_at_a_far_rune(scene):
    foe = scene.add("wolf", Level.ADULT, State.ENRAGED, at=(60, 3))
    guard(scene, at=(60, 0), level=Level.ADULT)
    scene.wait(0.3)
    drop(scene)
    seconds_entranced = 0
    for _ in range(8):
        scene.wait(1)
        seconds_entranced += foe.activity is Activity.ENTRANCED
    return seconds_entranced


def hype_earned(scene):
    add_hype(scene.game, scene.witch, 0.1)
    return scene.witch.hype


def letters_from_a_drop(scene):
    drop(scene)
    scene.wait(0.5)
    return len(scene.game.letters)


def foes_drawn_off_her(scene):
    foes = [scene.add("wolf", state=State.ENRAGED, at=(east, 0)) for east in (12, 3, -6)]
    scene.put_witch(8, 0)
    scene.add("bear", state=State.LEASHED, at=(22, 0))
    choose_targets(scene.game, 12)
    return sum(foe.target is not scene.witch for foe in foes)


def harm_done_beside_a_baby(scene):
    friend, foe = scene.add("bear", state=State.LEASHED), scene.add("wolf", Level.ADULT)
    scene.add("hare", Level.BABY, State.HAPPY)
    land_blow(scene.game, friend, friend, foe)
    return foe.breed.health - foe.health


def worth_of_a_berry(scene):
    bush = scene.area.bushes[0]
    baby = guard(scene, at=(bush.x - scene.stone.x, bush.y - scene.stone.y), level=Level.BABY)
    scene.until(lambda: scene.emitted("berry_eaten"), within=1)
    return baby.level * scene.game.tuning.roaming.berries.to_level + baby.berries


def health_after_a_beating(scene):
    friend, scene.witch.hype = scene.add("bear", state=State.LEASHED), 1.0
    hurt(scene.game, friend, 999, scene.witch)
    return friend.health


def rings_after_a_beating(scene):
    health_after_a_beating(scene)
    scene.wait(0.1)
    return len(scene.emitted("small_drop"))


def health_of_a_resting_guard(scene):
    friend = guard(scene, at=(0, 5), level=Level.ADULT)
    friend.health = 1.0
    scene.step()
    scene.wait(0.3)
    return friend.health


def letters_from_her_posse(scene):
    for north in range(6):
        scene.add("hare", Level.BABY, State.LEASHED, at=(0, north))
    scene.add("wolf", Level.ADULT, at=(25, 0), dazed=True)
    scene.wait(0.3)
    return len(scene.game.letters)


def far_friends_at_their_runes(scene):
    for east in (100, 230, 360):
        scene.add("bear", state=State.LEASHED, at=(east, 0))
        place_sigil(scene.game, scene.witch, scene.witch.x, scene.witch.y + east / 20)
    scene.step()
    return sum(friend.gap_to(scene.witch) < 30 for friend in scene.game.leashed)


def lightness_of_a_big_stack(scene):
    for _ in range(8):
        scene.add("bear", Level.ADULT, State.LEASHED, at=(30, 0))
    return -load_on(scene.game, scene.witch)


def farthest_a_besieger_is_thrown(scene):
    system, foe = siege(scene)
    foe.slowed_share, foe.slowed_until, foe.ready_at = 0.0, 10_000, 10_000
    scene.wait(5.5)
    return system.gap_to(foe)


def health_after_a_siege(scene, seconds=2.5):
    system, _ = siege(scene)
    system.health = 2000.0
    scene.wait(seconds)
    return system.health


def time_between_blows(scene):
    siege(scene)
    scene.until(lambda: len(scene.emitted("wind_up")) == 4, within=20)
    return scene.game.seconds


def harm_to_besiegers(scene):
    siege(scene)
    mob = add_mob(scene, 3)
    scene.wait(3)
    return sum(foe.breed.health - foe.health for foe in mob)


def harm_beside_a_rune(scene):
    guard(scene, at=(0, 5), level=Level.BABY)
    foe = scene.add("wolf", state=State.ENRAGED)
    scene.wait(0.3)
    return foe.breed.health - foe.health


def natives_left_happy(scene):
    natives = [scene.add("wolf", at=(10, north * 4)) for north in range(4)]
    scene.land_wave()
    scene.step()
    return sum(native.state is State.HAPPY for native in natives)


def hype_beside_a_soundsystem(scene):
    scene.land_wave()
    scene.wait(1)
    return scene.witch.hype


def blows_turned(scene):
    system = scene.land_wave()
    scene.game.steps += 5 * 60
    for _ in range(4):
        batter(scene.game, system, 100)
        scene.game.steps += 10 * 60
    return system.health


def ground_covered_after_a_drop(scene):
    drop(scene)
    scene.wait(6, move=EAST)
    return scene.witch.x


def letters_from_a_new_friend(scene):
    scene.add("wolf", Level.ADULT, at=(25, 0), dazed=True)
    invite(scene.game, scene.witch, scene.add("wolf", at=(15, 0)))
    scene.wait(0.6)
    return len(scene.emitted("letter_landed"))


def slowing_from_a_blink(scene):
    foe = scene.add("wolf", at=(-5, 0))
    scene.step(hold=Button.BLINK, move=EAST)
    return foe.slowed_until * (1.0 - foe.slowed_share)


def shots_caught_by_a_blink(scene):
    for north in (6, 13, 20):
        shoot(scene.game, scene.add("owl", at=(0, north)), scene.witch)
    scene.step(hold=Button.BLINK, move=EAST)
    return 3 - len(scene.game.shots)


def hearts_after_being_shot_at(scene):
    scene.add("owl", at=(0, 20))
    scene.until(lambda: scene.game.shots, within=10)
    scene.until(lambda: not scene.game.shots, within=10)
    return scene.witch.hits_left


def hype_from_a_hit(scene):
    hit_witch(scene.game, scene.witch)
    scene.step()
    return scene.witch.hype


def entranced_at_a_far_siege(scene):
    siege(scene)
    scene.wait(1.1)
    drop(scene)
    scene.wait(0.6)
    return len(scene.emitted("entranced"))


def entranced_after_landing(scene):
    scene.put_witch(0, 0, aloft=True)
    scene.add("wolf", state=State.ENRAGED, at=(5, 0))
    scene.witch.hype = 0.5
    scene.tap(Button.RISE)
    scene.wait(1.2)
    return len(scene.emitted("entranced"))


def entranced_beside_her_posse(scene):
    scene.add("hare", Level.BABY, State.LEASHED, at=(24, 0))
    return count_entranced(scene, [(24, 0)], seconds=0.6)


def creatures_met_by_one_letter(scene):
    row = [scene.add("hare", Level.ADULT, at=(10, north), dazed=True) for north in (0, 9, 18)]
    scene.step(hold=Button.THROW, aim=row[0])
    scene.wait(1.2)
    return len(scene.emitted("letter_landed"))


def letters_on_an_entranced_foe(scene):
    siege(scene)
    scene.put_witch(18, 0)
    drop(scene)
    scene.wait(1.5)
    return len(scene.emitted("letter_landed"))


def letters_from_a_blink(scene):
    scene.step(hold=Button.BLINK, move=EAST)
    return len(scene.game.letters)


def level_after_a_drop(scene):
    baby = scene.add("hare", Level.BABY, State.LEASHED, at=(5, 0))
    drop(scene)
    return baby.level


MEASURES = {
    "big-bass": reach_of_the_drop,
    "extended-mix": length_of_the_trance,
    "hype-girl": hype_earned,
    "reverb": length_of_the_trance,
    "bass-trail": reach_as_she_flies,
    "bassline": reach_toward_her_aim,
    "pirate-radio": trance_at_a_far_rune,
    "confetti-cannon": letters_from_a_drop,
    "hecklers": foes_drawn_off_her,
    "cheerleaders": harm_done_beside_a_baby,
    "green-fingers": worth_of_a_berry,
    "guardian-angel": health_after_a_beating,
    "campfire": health_of_a_resting_guard,
    "pen-pals": letters_from_her_posse,
    "fairy-ring": far_friends_at_their_runes,
    "balloons": lightness_of_a_big_stack,
    "subwoofer": farthest_a_besieger_is_thrown,
    "gaffer-tape": health_after_a_siege,
    "laser-show": harm_to_besiegers,
    "smoke-machine": time_between_blows,
    "guest-list": natives_left_happy,
    "front-row": hype_beside_a_soundsystem,
    "crash-barrier": blows_turned,
    "crowd-surf": ground_covered_after_a_drop,
    "word-of-mouth": letters_from_a_new_friend,
    "glitter-bomb": slowing_from_a_blink,
    "sleight-of-hand": shots_caught_by_a_blink,
    "drama-queen": hype_from_a_hit,
}
DUET_MEASURES = {
    "surround-sound": entranced_at_a_far_siege,
    "stage-dive": entranced_after_landing,
    "disco-inferno": harm_beside_a_rune,
    "backing-band": entranced_beside_her_posse,
    "paper-cyclone": letters_from_a_drop,
    "chain-letter": creatures_met_by_one_letter,
    "comeback-tour": rings_after_a_beating,
    "mailshot": letters_on_an_entranced_foe,
    "vanishing-act": letters_from_a_blink,
    "beanstalk": level_after_a_drop,
    "bramble-hedge": harm_to_besiegers,
    "mirror-ball": hearts_after_being_shot_at,
}


def test_every_favour_has_a_measure():
    kept = {name for name, favour in favours().items() if favour.treat is None}
    assert set(MEASURES | DUET_MEASURES) == kept


@pytest.mark.parametrize("name", MEASURES)
def test_each_rank_does_more_than_the_last(name):
    figures = [MEASURES[name](favoured(*[name] * rank)) for rank in range(4)]
    assert all(less < more for less, more in pairwise(figures)), figures


@pytest.mark.parametrize("name", DUET_MEASURES)
def test_a_duet_does_what_its_parents_do_not(name):
    measure, parents = DUET_MEASURES[name], favours()[name].parents
    assert measure(favoured(*parents)) < measure(favoured(*parents, name))


def test_a_heckled_foes_blow_does_less_harm():
    healths = []
    for scene in (favoured(), favoured("hecklers")):
        friend, foe = scene.add("bear", state=State.LEASHED), scene.add("wolf")
        land_blow(scene.game, foe, foe, friend)
        healths.append(friend.health)
    assert healths[0] < healths[1]


def test_fog_takes_only_its_share_of_the_blows_of_a_mob_that_takes_turns():
    blows = []
    for scene in (favoured(), favoured(*["smoke-machine"] * 3)):
        scene.look_away()
        system = scene.land_wave()
        system.health = system.full_health = 100_000.0
        for place in circle(14.0, 9):
            scene.add("bear", Level.ADULT, State.ENRAGED, at=(place.x, place.y)).siege = system
        scene.wait(120)
        blows.append(len(scene.emitted("soundsystem_hit")))
    assert blows[1] / blows[0] == pytest.approx(0.7, abs=0.07)


@pytest.mark.parametrize(("held", "meter"), [((), 1.0), (("glitter-bomb",), 1.5)])
def test_letters_stick_to_a_foe_that_glitter_has_slowed(held, meter):
    scene = favoured(*held, settings=["letters.wild_factor=1"])
    near, far = scene.add("wolf", at=(5, 0)), scene.add("wolf", at=(30, 0))
    scene.tap(Button.BLINK, move=EAST)
    scene.land_letters(near, 1)
    scene.land_letters(far, 1)
    assert (near.meter, far.meter) == (meter, 1.0)


def test_a_throw_that_passes_through_the_enraged_earns_as_much_hype_as_one_they_stop():
    earned = []
    for scene in (favoured(), favoured("elk")):
        foe = scene.add("wolf", state=State.ENRAGED, at=(15, 0))
        scene.tap(Button.THROW, aim=Point(foe.x, foe.y))
        scene.wait(1)
        earned.append(scene.witch.hype)
    assert earned == [scene.game.tuning.drop.throw_hype_share] * 2
