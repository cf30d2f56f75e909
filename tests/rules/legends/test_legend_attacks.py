"""What an angry legend does to her and the party, and a happy one to the enraged."""

import pytest
from support.rules_scene import EAST, RulesScene, island

from coven_rush.content.world.areas import area_types
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.marks import live_beams, warnings
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.rules.intent import FULL_TILT
from coven_rush.rules.maths import direction
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.legend import Mood

CHARGERS = {"boar", "stag", "elk", "ram", "woodlouse", "hedgehog", "seal", "reindeer"}
BEAMERS = {"salamander", "newt", "owl", "raven", "heron", "bat", "moth", "snake"}
BEAMERS |= {"glow-worm", "spider", "toad", "scorpion", "turtle", "ptarmigan", "eagle", "wyrm"}
BEAMERS |= {"dragonfly", "swan"}
ONE_OF_EACH = ["wolf", "owl", "boar"]
ONE_FOR_EACH_ATTACK = [*ONE_OF_EACH, "bear", "hare", "heron", "moth", "hedgehog"]


def inland_of(scene, legend, metres):
    east, north = direction(-legend.bed.x, -legend.bed.y)
    return scene.from_bed(legend, east * metres, north * metres)


def facing_an_angry(species, metres, *settings):
    scene = RulesScene("boot.first_speaker_s=600", *settings)
    legend = scene.add_legend(species, kin=False)
    scene.put_witch(*inland_of(scene, legend, metres))
    scene_setup.make_angry(scene.game, legend)
    return scene, legend


def test_each_species_legend_lobs_beams_or_charges():
    scene = RulesScene(tour_species=True)
    for kind in area_types().values():
        name = kind.species.name
        move = "charge" if name in CHARGERS else "beam" if name in BEAMERS else "lob"
        assert scene.game.breed(name, Level.LEGEND).weapon.move is MOVES[move]
        assert scene.game.happy_legends[name].weapon.move.ranged


@pytest.mark.parametrize("metres", [25, 410])
@pytest.mark.parametrize("species", ONE_FOR_EACH_ATTACK)
def test_a_witch_who_stands_still_is_hit_after_a_long_warning(species, metres):
    scene, _ = facing_an_angry(species, metres)
    scene.until(lambda: warnings(scene.game), within=4)
    while not scene.emitted("witch_hit"):
        assert warnings(scene.game) or live_beams(scene.game)
        scene.step()
    assert scene.emitted("witch_hit")[0].time - scene.emitted("wind_up")[0].time >= 2.5


@pytest.mark.parametrize("metres", [25, 410])
@pytest.mark.parametrize("species", ONE_FOR_EACH_ATTACK)
def test_flying_aside_in_the_last_second_dodges_it(species, metres):
    still, _ = facing_an_angry(species, metres)
    hit_after_s = still.until(lambda: still.emitted("witch_hit"), within=40)
    scene, legend = facing_an_angry(species, metres)
    scene.wait(hit_after_s - 1)
    east, north = direction(legend.bed.x, legend.bed.y)
    scene.wait(1, move=(int(north * FULL_TILT), int(-east * FULL_TILT)))
    scene.wait(2)
    assert not scene.emitted("witch_hit")


@pytest.mark.parametrize("species", ONE_OF_EACH)
def test_beyond_its_range_she_is_left_alone(species):
    scene, legend = facing_an_angry(species, 425)
    scene.wait(5)
    assert (legend.mood, scene.emitted("wind_up")) == (Mood.ANGRY, [])


def test_a_charge_is_given_up_when_she_rises():
    scene, legend = facing_an_angry("boar", 400)
    scene.until(lambda: legend.creature.activity is Activity.LUNGE, within=7)
    scene.put_witch(*inland_of(scene, legend, 400), aloft=True)
    scene.until(lambda: legend.creature.activity is Activity.LOOM, within=2)


def test_a_blow_aimed_at_her_catches_her_posse_but_never_its_own_kind():
    scene, legend = facing_an_angry("wolf", 250, "hits.count=99", "leash.length_m=3")
    east, north = inland_of(scene, legend, 250)
    bear = scene.add("bear", Level.ADULT, State.LEASHED, at=(east + 2, north))
    wolf = scene.add("wolf", Level.ADULT, State.LEASHED, at=(east - 2, north))
    scene.until(lambda: scene.emitted("blast"), within=8)
    assert bear.health < bear.breed.health
    assert wolf.health == wolf.breed.health


@pytest.mark.parametrize("aloft", [False, True])
def test_it_aims_at_her_posse_too_but_only_while_she_is_on_the_ground(aloft):
    scene, legend = facing_an_angry("wolf", 200)
    scene.put_witch(*inland_of(scene, legend, 200), aloft=aloft)
    guard = scene.add("hare", state=State.LEASHED)
    guard.put_at(scene.witch.x, scene.witch.y)
    scene_setup.place_sigil(scene.game, scene.witch, scene.witch.x, scene.witch.y)
    scene.put_witch(*inland_of(scene, legend, 230), aloft=aloft)
    scene.wait(4)
    assert legend.creature.target is (None if aloft else guard)


def test_it_answers_a_guard_that_attacks_it_while_she_is_away():
    scene, legend = facing_an_angry("wolf", 30)
    guard = scene.add("bear", Level.ADULT, State.LEASHED, at=inland_of(scene, legend, 30))
    scene_setup.place_sigil(scene.game, scene.witch, guard.x, guard.y)
    scene.look_away()
    scene.until(lambda: guard.health < guard.breed.health, within=10)
    assert legend.creature.health < legend.creature.breed.health


def bombardment(species, watched):
    """The nearest legend of a species, with the first soundsystem and nothing else to attack."""
    scene = RulesScene("waves.interval_s=3600", "soundsystems.radius_m=2")
    areas = [area for area in island().areas if area.species == species]
    area = min(areas, key=lambda area: scene.witch.distance_to(area.stone.x, area.stone.y))
    legend = scene_setup.add_legend(scene.game, area)
    system = scene.land_wave()
    for speaker in scene.game.speakers:
        speaker.health = 0.0
    scene.put_witch(0, 0, aloft=True) if watched else scene.look_away()
    scene_setup.make_angry(scene.game, legend)
    return scene, legend, system


@pytest.mark.parametrize("species", ONE_OF_EACH)
def test_with_her_aloft_or_far_off_it_bombards_a_soundsystem_alike(species):
    losses = []
    for watched in (True, False):
        scene, _, system = bombardment(species, watched)
        scene.wait(45)
        losses.append(system.full_health - system.health)
    assert losses[0] == losses[1] > 15


def test_a_soundsystem_takes_only_a_fraction_of_its_blow():
    scene, legend, system = bombardment("wolf", watched=False)
    scene.until(lambda: scene.emitted("soundsystem_hit"), within=10)
    blow = legend.creature.breed.weapon.damage
    assert system.full_health - system.health == pytest.approx(blow * 0.1)


def test_it_prefers_her_to_a_soundsystem():
    scene, legend, _ = bombardment("wolf", watched=True)
    scene.put_witch(-20, 0)
    scene.until(lambda: scene.emitted("wind_up"), within=4, move=EAST)
    assert legend.creature.target is scene.witch


@pytest.mark.parametrize("watched", [True, False])
def test_bombardment_spares_the_dancers_but_not_the_guards(watched):
    scene, _, system = bombardment("wolf", watched)
    guard = scene.add("bear", Level.ADULT, State.LEASHED, at=(5, 0))
    scene_setup.place_sigil(scene.game, scene.witch, system.x, system.y)
    dancers = [scene.add("hare", Level.BABY, State.HAPPY, at=(x, 5)) for x in (-3, 0, 3)]
    for dancer in dancers:
        dancer.activity, dancer.until = Activity.DANCE, steps_in(20)
    scene.until(lambda: guard.hurt_at > 0, within=20)
    assert all(dancer.health == dancer.breed.health for dancer in dancers)


@pytest.mark.parametrize("species", ONE_OF_EACH)
def test_a_happy_legend_shoots_the_enraged_from_its_bed_and_nobody_else(species):
    scene = RulesScene("boot.first_speaker_s=600", "fights.enraged_notice_m=0", "hits.count=99")
    legend = scene.add_legend(species, kin=False)
    east, north = inland_of(scene, legend, 300)
    scene.put_witch(east, north)
    bystander = scene.add("hare", Level.BABY, at=(east + 2, north))
    scene_setup.make_happy(scene.game, legend)
    scene.wait(5)
    assert not scene.emitted("wind_up")
    foe = scene.add("snail", Level.ADULT, State.ENRAGED, at=(east, north + 3))
    scene.until(lambda: foe.health < foe.breed.health, within=5)
    assert (bystander.health, scene.emitted("witch_hit")) == (bystander.breed.health, [])
    assert legend.creature.distance_to(legend.bed.x, legend.bed.y) < 0.5


def test_a_happy_legend_worn_down_sleeps_and_wakes_happy():
    scene = RulesScene(
        "legends.worn_out_s=5", "boot.first_speaker_s=600", "levels.legend.health=10"
    )
    legend = scene.add_legend("wolf", kin=False)
    scene.look_away()
    scene_setup.make_happy(scene.game, legend)
    bear = scene.add("bear", Level.ADULT, State.ENRAGED, at=scene.from_bed(legend, 15))
    scene.until(lambda: legend.mood is Mood.WORN_OUT, within=10)
    assert (legend.creature.state, bear.leaving) == (State.HAPPY, False)
    scene.until(lambda: legend.mood is Mood.HAPPY, within=11)
