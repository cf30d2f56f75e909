from support.rules_scene import Glade

from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State


def friends(glade, count):
    species = glade.area.species
    return [glade.add(species, Level.ADULT, State.HAPPY, at=(12, 5 * n)) for n in range(count)]


def test_the_inviter_invites_and_leashes_nobody(glade, let_play):
    friends(glade, 2)
    snail = glade.add("snail")
    let_play(glade, "inviter", seconds=12)
    assert (snail.state, glade.told("leashed")) == (State.HAPPY, [])


def test_the_drover_leashes_all_but_the_last_native_and_parks_none(glade, let_play):
    glade.add_legend(kin=False)
    friends(glade, 5)
    let_play(glade, "drover", seconds=20, until=lambda: len(glade.witch.stack) == 4)
    let_play(glade, "drover", seconds=3)
    assert (len(glade.witch.stack), glade.game.runes) == (4, [])


def test_the_camper_brings_its_recruits_home(let_play):
    glade = Glade("boot.first_speaker_s=0")
    game = glade.game
    for rank in range(3):
        glade.add("wolf", Level.ADULT, State.LEASHED, at=(10, 5 * rank))
    let_play(glade, "camper", seconds=30, until=lambda: game.runes)
    assert [game.island.area_at(rune.x, rune.y) for rune in game.runes] == [HOME]


def test_the_hurrier_is_through_the_boot_in_seconds(let_play):
    glade = Glade(pace="rush")
    let_play(glade, "hurrier", seconds=4)
    assert glade.game.booted


def test_the_drover_keeps_its_army_at_a_new_soundsystem_until_the_gatecrashers_are_beaten(let_play):
    glade = Glade("waves.gatecrashers_per_wave=1", "waves.gatecrasher_delay_s=3")
    for rank, species in enumerate(["boar", "owl", "mole"]):
        glade.add(species, Level.ADULT, State.LEASHED, at=(10, 5 * rank))
    glade.land_wave()
    let_play(glade, "drover", seconds=40, until=lambda: glade.told("ran_off"))
    assert (len(glade.told("ran_off")), len(glade.witch.stack)) == (1, 3)
