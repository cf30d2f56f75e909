"""The meters and icons that say how a creature fares."""

from math import ceil

import numpy as np
from support.drawn_scenes import builder_at, frame_of

from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.creatures.status_icons import FOE_HEALTH, METER, STARS, draw_status_icons


def test_a_creature_shows_its_daze_its_invitation_and_its_health(scene):
    boar = scene.add("boar", Level.ADULT, dazed=True)
    boar.health, boar.hurt_at = 45.0, scene.game.steps
    scene.land_letters(boar, 9)
    builder, frame = builder_at(boar), frame_of(scene.game)
    draw_status_icons(builder, frame, ShownCreature(frame, boar))
    overlays = builder.overlays.batch()

    def filling_of(bar):
        (row,) = overlays[np.isclose(overlays["tint"], bar.colour).all(axis=1)]
        return row["stretch"][0], row["flash"]

    assert filling_of(METER) == (METER.width_px / 2, 1)
    assert filling_of(FOE_HEALTH) == (ceil(FOE_HEALTH.width_px / 4), 0)
    stars = [builder.icon("star", size) for size in range(2)]
    assert np.isin(overlays["sprite"], stars).sum() == STARS


def test_a_foe_shows_an_open_letter_in_place_of_its_anger_while_it_dances(scene):
    boar = scene.add("boar", Level.ADULT, State.ENRAGED)

    def icons():
        builder, frame = builder_at(boar), frame_of(scene.game)
        draw_status_icons(builder, frame, ShownCreature(frame, boar))
        drawn = builder.overlays.batch()["sprite"]
        return [name for name in ("anger", "open-letter") if builder.icon(name) in drawn]

    assert icons() == ["anger"]
    boar.activity = Activity.ENTRANCED
    assert icons() == ["open-letter"]
