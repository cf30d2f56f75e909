from support.rules_scene import Glade

from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Hat, Phase
from coven_rush.rules.witch.hat import dress
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.use_button import Use, what_use_does


def knock_out(glade):
    for _ in range(3):
        hit_witch(glade.game, glade.witch)
    glade.until(lambda: glade.witch.phase is Phase.AT_DECKS, within=6)


def test_her_hat_stays_where_she_first_fell(glade):
    witch, stone = glade.witch, glade.stone
    knock_out(glade)
    glade.put_witch(40, 0)
    knock_out(glade)
    assert (witch.hat, witch.hat_x, witch.hat_y) == (Hat.DROPPED, stone.x, stone.y)
    assert [(event.x, event.y) for event in glade.told("hat_dropped")] == [(stone.x, stone.y)]


def test_she_must_be_on_the_ground_beside_it_to_put_it_on(glade):
    knock_out(glade)
    for east, aloft, hat in [(4, False, Hat.DROPPED), (0, True, Hat.DROPPED), (3, False, Hat.WORN)]:
        glade.put_witch(east, 0, aloft)
        glade.tap(Button.USE)
        assert glade.witch.hat is hat
    assert len(glade.told("hat_taken")) == 1


def test_use_takes_her_hat_before_a_rune_and_never_puts_it_down(glade):
    hare = glade.add("hare", Level.BABY, State.LEASHED)
    glade.tap(Button.USE)
    knock_out(glade)
    glade.put_witch(0, 0)
    assert what_use_does(glade.game, glade.witch) == (Use.HAT, None)
    glade.tap(Button.USE)
    assert (glade.witch.hat, glade.witch.stack) == (Hat.WORN, [])
    glade.tap(Button.USE)
    assert glade.witch.stack == [hare]
    glade.wait(2, hold=Button.USE)
    assert (glade.witch.hat, glade.witch.stack) == (Hat.WORN, [])


def test_another_witch_cannot_take_it():
    glade = Glade(witches=2)
    knock_out(glade)
    glade.tap(Button.USE)
    assert glade.witch.hat is Hat.DROPPED


def test_a_witch_with_no_hat_drops_none(glade):
    dress(glade.witch, hatted=False)
    knock_out(glade)
    assert (glade.witch.hat, glade.told("hat_dropped")) == (Hat.NONE, [])
