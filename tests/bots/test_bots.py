import pytest
from glade import Glade, tuned

from coven_rush.bots.roster import BOTS, make_bot
from coven_rush.content.errors import Mistake
from coven_rush.play.simulation import Simulation
from coven_rush.rules import staging
from coven_rush.rules.snapshot.whole import fingerprint
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.step import step


def let_play(glade, name, seconds):
    game = glade.game
    bots = [make_bot(name, witch.id, seed=1) for witch in game.witches]
    while game.seconds < seconds:
        glade.events += step(game, [bot.intent(game) for bot in bots])


def test_an_unknown_bot_is_refused_with_the_nearest_name():
    with pytest.raises(Mistake, match="Did you mean skilled"):
        make_bot("skiled", 0, seed=1)


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_never_changes_the_game(glade, name):
    glade.add("wolf"), glade.add("owl", at=(-20, 0))
    bot = make_bot(name, 0, seed=1)
    for _ in range(120):
        before = fingerprint(glade.game)
        intent = bot.intent(glade.game)
        assert fingerprint(glade.game) == before
        step(glade.game, [intent])


def test_idle_casts_rises_and_waits():
    glade = Glade(at_decks=True)
    let_play(glade, "idle", seconds=4)
    assert [event.kind.value for event in glade.events] == ["cast", "step_off", "rise"]
    assert glade.witch.phase is Phase.ALOFT


def test_skilled_invites_the_fighters_leaves_some_and_parks_the_rest_at_the_next_stone():
    glade = Glade(at_decks=True)
    wolves = [glade.add("wolf", Level.YOUNG, at=(10, 4 * rank)) for rank in range(4)]
    let_play(glade, "skilled", seconds=60)
    assert sorted(wolf.state for wolf in wolves) == [State.HAPPY] * 2 + [State.LEASHED] * 2
    assert [event.area for event in glade.told("sigil_placed")] == [glade.game.island.route[1]] * 2
    assert not glade.told("knockout")


def test_skilled_witches_each_take_their_own_stone():
    glade = Glade(witches=2, at_decks=True)
    island = glade.game.island
    stones = [island.areas[area].stone for area in island.route[:2]]
    for stone in stones:
        staging.add_creature(glade.game, "hare", Level.YOUNG, stone.x + 9, stone.y)
    let_play(glade, "skilled", seconds=25)
    assert {event.subject for event in glade.told("letter_thrown")} == {0, 1}
    assert len(glade.told("invited")) == 2


def test_skilled_keeps_the_soundsystems_that_idle_loses():
    tuning = tuned("rush", "boot.ring_s=5", "waves.interval_s=25", "soundsystems.health=60")

    def standing(bot):
        simulation = Simulation(5, tuning, bot, minutes=1.8)
        list(simulation.run())
        return simulation.game.soundsystems_standing / simulation.game.waves

    assert standing("idle") <= 0.25
    assert standing("skilled") == 1


def test_with_time_to_spare_skilled_fetches_guards_against_the_gatecrashers():
    glade = Glade("waves.gatecrashers_per_wave=1", at_decks=True)
    game = glade.game
    for area in (game.island.areas[id] for id in game.island.route[3:]):
        for level in (Level.BABY, Level.YOUNG):
            staging.add_creature(game, area.species, level, area.stone.x + 9, area.stone.y + level)
    let_play(glade, "skilled", seconds=110)
    assert [event.area for event in glade.told("sigil_placed")] == [glade.area.id] * 2
