from support.rules_scene import RulesScene

from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.witch import Hat, Phase
from coven_rush.rules.witch.hat import dress
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.rules.witch.use_button import Use, what_use_does


def knock_out(scene):
    for _ in range(3):
        hit_witch(scene.game, scene.witch)
    scene.until(lambda: scene.witch.phase is Phase.AT_DECKS, within=6)


def test_her_hat_stays_where_she_first_fell(scene):
    witch, stone = scene.witch, scene.stone
    knock_out(scene)
    scene.put_witch(40, 0)
    knock_out(scene)
    assert (witch.hat, witch.hat_x, witch.hat_y) == (Hat.DROPPED, stone.x, stone.y)
    assert [(event.x, event.y) for event in scene.emitted("hat_dropped")] == [(stone.x, stone.y)]


def test_she_must_be_on_the_ground_beside_it_to_put_it_on(scene):
    knock_out(scene)
    for east, aloft, hat in [(4, False, Hat.DROPPED), (0, True, Hat.DROPPED), (3, False, Hat.WORN)]:
        scene.put_witch(east, 0, aloft)
        scene.tap(Button.USE)
        assert scene.witch.hat is hat
    assert len(scene.emitted("hat_taken")) == 1


def test_use_takes_her_hat_before_a_rune_and_never_puts_it_down(scene):
    hare = scene.add("hare", Level.BABY, State.LEASHED)
    scene.tap(Button.USE)
    knock_out(scene)
    scene.put_witch(0, 0)
    assert what_use_does(scene.game, scene.witch) == (Use.HAT, None)
    scene.tap(Button.USE)
    assert (scene.witch.hat, scene.witch.stack) == (Hat.WORN, [])
    scene.tap(Button.USE)
    assert scene.witch.stack == [hare]
    scene.wait(2, hold=Button.USE)
    assert (scene.witch.hat, scene.witch.stack) == (Hat.WORN, [])


def test_another_witch_cannot_take_it():
    scene = RulesScene(witches=2)
    knock_out(scene)
    scene.tap(Button.USE)
    assert scene.witch.hat is Hat.DROPPED


def test_a_witch_with_no_hat_drops_none(scene):
    dress(scene.witch, hatted=False)
    knock_out(scene)
    assert (scene.witch.hat, scene.emitted("hat_dropped")) == (Hat.NONE, [])
