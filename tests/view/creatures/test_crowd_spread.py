"""Her fighters are drawn apart from a crowd. Whatever she aims at or flies to stays put."""

from dataclasses import replace
from math import dist, hypot

from support.drawn_scenes import frame_of

from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.crowd_spread import FARTHEST_M, CrowdSpread


def settled(game):
    spread = CrowdSpread()
    spread.update(game, 10.0)
    return spread


def test_a_friend_is_drawn_away_from_the_foe_that_it_would_hide(scene):
    wolf = scene.add("wolf", Level.ADULT, State.LEASHED, at=(12, -2))
    boar = scene.add("boar", Level.ADULT, State.ENRAGED, at=(12.5, 0))
    dancer = scene.add("boar", Level.BABY, State.HAPPY, at=(11, 0))
    frame = replace(frame_of(scene.game), offsets=settled(scene.game).offsets)
    assert dist(frame.position_of(wolf), (boar.x, boar.y)) > wolf.distance_to(boar.x, boar.y) + 2
    assert dist(frame.position_of(wolf), (wolf.x, wolf.y)) <= FARTHEST_M + 1e-6
    for body in (boar, dancer, scene.witch):
        assert frame.position_of(body) == (body.x, body.y)


def test_a_friend_glides_back_once_it_has_room(scene):
    wolf = scene.add("wolf", Level.ADULT, State.LEASHED, at=(1, 0))
    spread = settled(scene.game)
    wolf.put_at(wolf.x + 15, wolf.y)
    scene.game.steps += 60
    offsets_m = []
    for _ in range(240):
        offsets_m.append(hypot(*spread.offsets.get(wolf.id, (0, 0))))
        spread.update(scene.game, 1 / 60)
    assert offsets_m[0] > 2
    assert 0 < offsets_m[0] - offsets_m[1] < 0.2
    assert spread.offsets == {}
