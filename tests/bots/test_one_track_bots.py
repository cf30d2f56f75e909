from support.rules_scene import RulesScene

from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State


def friends(scene, count):
    species = scene.area.species
    return [scene.add(species, Level.ADULT, State.HAPPY, at=(12, 5 * n)) for n in range(count)]


def test_the_inviter_invites_and_leashes_nobody(scene, let_play):
    friends(scene, 2)
    snail = scene.add("snail")
    let_play(scene, "inviter", seconds=12)
    assert (snail.state, scene.emitted("leashed")) == (State.HAPPY, [])


def test_the_drover_leashes_all_but_the_last_native_and_parks_none(scene, let_play):
    scene.add_legend(kin=False)
    friends(scene, 5)
    let_play(scene, "drover", seconds=20, until=lambda: len(scene.witch.stack) == 4)
    let_play(scene, "drover", seconds=3)
    assert (len(scene.witch.stack), scene.game.runes) == (4, [])


def test_the_camper_brings_its_recruits_home(let_play):
    scene = RulesScene("boot.first_speaker_s=0")
    game = scene.game
    for rank in range(3):
        scene.add("wolf", Level.ADULT, State.LEASHED, at=(10, 5 * rank))
    let_play(scene, "camper", seconds=30, until=lambda: game.runes)
    assert [game.island.area_at(rune.x, rune.y) for rune in game.runes] == [HOME]


def test_the_hurrier_is_through_the_boot_in_seconds(let_play):
    scene = RulesScene(pace="rush")
    let_play(scene, "hurrier", seconds=4)
    assert scene.game.booted


def test_the_drover_keeps_its_army_at_a_new_soundsystem_until_the_gatecrashers_are_beaten(let_play):
    scene = RulesScene("waves.gatecrashers_per_wave=1", "waves.gatecrasher_delay_s=3")
    for rank, species in enumerate(["boar", "owl", "mole"]):
        scene.add(species, Level.ADULT, State.LEASHED, at=(10, 5 * rank))
    scene.land_wave()
    let_play(scene, "drover", seconds=40, until=lambda: scene.emitted("ran_off"))
    assert (len(scene.emitted("ran_off")), len(scene.witch.stack)) == (1, 3)
