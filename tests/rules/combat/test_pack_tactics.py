from pytest import approx
from support.rules_scene import RulesScene

from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level

NO_LIMIT = "soundsystems.most_damage_per_s=1000000"
MEASURED_S = 12


def siege_of(besiegers, *settings, home_silent=False):
    """The damage that a siege does each second, once it is under way, and the besiegers."""
    scene = RulesScene(*settings)
    mob = [scene.add("newt", Level.ADULT, at=(14, rank - 10)) for rank in range(besiegers)]
    system = scene.land_wave()
    scene.look_away()
    for speaker in scene.game.speakers if home_silent else []:
        batter(scene.game, speaker, speaker.health)
    scene.wait(4)
    health = system.health
    scene.wait(MEASURED_S)
    return (health - system.health) / MEASURED_S, mob


def test_a_mob_takes_turns_and_each_gets_one():
    damage_per_s, mob = siege_of(20)
    assert damage_per_s == approx(50, rel=0.2)
    assert min(besieger.began_at for besieger in mob) > 8 * 60


def test_a_few_besiegers_are_not_held_up():
    assert siege_of(4)[0] == siege_of(4, NO_LIMIT)[0] > 0


def test_with_home_silent_a_mob_strikes_all_at_once():
    assert siege_of(20, home_silent=True)[0] > 120
