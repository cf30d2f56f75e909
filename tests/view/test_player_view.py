"""How slowed time, the endings, a fallen home and a leash show in the DrawList."""

import numpy as np
import pytest
from support.free_nights import free_night

from coven_rush.cli.options import Pace
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.tools.staged_scene_stepper import scene_frames
from coven_rush.view.effects.afterparty_darkness_radius import (
    darkness_radius_m,
    seconds_in_darkness,
)
from coven_rush.view.frame_context import FrameContext

VIEWPORT = Viewport.fit(1280, 720)


def night_of(scene, pace=Pace.CLASSIC):
    return next(scene_frames(free_night(123, pace), scene, SpriteRegistry(), VIEWPORT))


def play(night, seconds, **controls):
    for _ in range(round(seconds * 20)):
        night.update(1 / 20, Controls(**controls), VIEWPORT)


def test_wind_and_water_crawl_while_the_witch_stands_in_a_sleepers_circle():
    night = night_of("legend")
    before = night.draw(VIEWPORT).seconds
    play(night, 1)
    crawled = night.draw(VIEWPORT).seconds - before
    assert crawled == pytest.approx(1 / night.game.tuning.legends.slowness_factor)


def test_the_dancers_are_in_time_again_soon_after_the_witch_leaves_the_circle():
    night = night_of("legend")

    def beats_behind():
        return (
            night.player.frame_context().beat
            - night.player.view.world.clock.apply(night.player.frame_context()).beat
        )

    play(night, 2)
    assert 0.5 < beats_behind() % 4 < 3.5
    scene_setup.put_witch(night.game, night.game.witches[0], 0.0, 0.0)
    play(night, 2)
    assert beats_behind() % 4 < 0.01


def test_the_darkness_crosses_a_whole_nights_party_as_the_afterparty_eases_in():
    game = night_of("boot").game
    scene_setup.end_party(game)
    game.steps += steps_in(game.tuning.afterparty.ease_s)
    frame = FrameContext(game, game.witches[0], 1.0, 0.0)
    stones = [game.island.areas[area].stone for area in game.island.route[:30]]
    farthest = max(np.hypot(stone.x, stone.y) for stone in stones)
    assert darkness_radius_m(frame) > farthest
    assert seconds_in_darkness(frame, darkness_radius_m(frame) - 0.01) == pytest.approx(
        0, abs=0.001
    )
    assert seconds_in_darkness(frame, 0.0) == pytest.approx(game.tuning.afterparty.ease_s)


def test_a_grey_dawn_has_no_sun_and_no_colour():
    night = night_of("dawn")
    won = night.draw(VIEWPORT).atmosphere
    night.game.stars = 0
    lost = night.draw(VIEWPORT).atmosphere
    assert (won.sun, lost.sun) == (1, 0)
    assert np.ptp(lost.fog) < np.ptp(won.fog) / 2


def test_the_dancefloor_goes_out_with_homes_last_speaker():
    night = night_of("home")

    def tiles():
        solids = night.draw(VIEWPORT).scenes[0].solids
        return np.count_nonzero((solids["stance"] == Stance.FLAT) & (solids["nearer"] == 1))

    assert tiles() > 100
    for speaker in night.game.speakers:
        speaker.health, speaker.hit_at = 0.0, night.game.steps
    play(night, 3.5)
    assert tiles() == 0


def test_a_leash_stays_as_the_witch_rises():
    night = night_of("boot")
    game, witch = night.game, night.game.witches[0]
    hare = scene_setup.add_creature(game, "hare", Level.BABY, witch.x + 5, witch.y, State.HAPPY)
    scene_setup.leash(game, witch, hare)
    play(night, 0.05, held=Button.RISE, pressed=Button.RISE)
    play(night, 2)
    assert hare.travelling
    strokes = night.draw(VIEWPORT).scenes[-1].strokes
    ends = strokes["end"][strokes["opacity"] > 0.3]
    assert np.hypot(ends[:, 0] - hare.x, ends[:, 1] - hare.y).min() < 0.5


@pytest.mark.parametrize("scene", ["busiest-build", "headliner:stag"])
def test_no_letter_meter_or_headliner_is_drawn_over_the_witch(scene):
    night = night_of(scene, Pace.RUSH)
    witch, last = night.game.witches[0], night.draw(VIEWPORT).scenes[0].overlays[-1]
    assert (last["stance"], last["nearer"]) == (Stance.CHARACTER, ON_TOP)
    assert witch.distance_to(*last["place"][:2]) < 0.5
    assert last["opacity"] > 0.8


def test_her_ring_lies_under_her_and_a_toothed_one_marks_a_landing_among_foes():
    night = night_of("boot")
    game, witch = night.game, night.game.witches[0]
    scene_setup.put_witch(game, witch, 0.0, 0.0, aloft=True)

    def rings_under_her():
        play(night, 0.2)
        rings = night.draw(VIEWPORT).scenes[-1].ground_rings
        return rings[np.hypot(*(rings["place"] - (witch.x, witch.y)).T) < 0.5]

    assert (rings_under_her()["colour"] == 1).all(axis=1).tolist() == [True, True]
    scene_setup.add_creature(game, "snail", Level.YOUNG, 5.0, 0.0, State.ENRAGED)
    assert np.count_nonzero(rings_under_her()["teeth"]) == 1


def test_the_view_tells_the_hud_where_a_legends_dream_is():
    night = night_of("legend")
    output = night.player.view.draw(night.player.frame_context(), VIEWPORT)
    overlays = output.scenes[0].overlays
    cloud = night.player.view.world.sprites.sprite_id(sheet_keys.ICONS, FrameKey("bubble"))
    (dream,) = overlays[overlays["sprite"] == cloud]
    x, y = output.projection.to_canvas(*dream["place"].tolist())
    x, y = np.array([x + dream["nudge"][0], y - dream["nudge"][1]]) * output.projection.pixel
    assert any(box.left < x < box.right and box.bottom < y < box.top for box in output.legends)
