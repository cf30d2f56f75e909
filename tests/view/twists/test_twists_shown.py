"""What is seen, heard and said of gusts, ice and vents."""

import pytest
from support.drawn_scenes import builder_at, frame_of
from support.flooded_scene import flooded
from support.rules_scene import EAST, RulesScene
from support.vent_scene import VENT_EAST_M, before_an_eruption

from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.gfx.pose_names_and_counts import FOUNTAIN_FRAMES
from coven_rush.rules.twists.gusts import gust_now
from coven_rush.ui.tutorial.tips import TIPS
from coven_rush.view.twists.skids import draw_skids
from coven_rush.view.twists.vents import draw_vents
from coven_rush.view.twists.wind_streaks import draw_gust


@pytest.mark.parametrize(
    ("seconds", "marked", "erupting"), [(3, False, False), (1, True, False), (-0.5, False, True)]
)
def test_a_vent_is_striped_only_in_its_warning_and_then_spouts(seconds, marked, erupting):
    scene = before_an_eruption(seconds)
    scene.put_witch(VENT_EAST_M - 12, 0)
    builder = builder_at(scene.witch)
    draw_vents(builder, frame_of(scene.game))
    fountain = {builder.prop("vent", "fountain", number) for number in range(FOUNTAIN_FRAMES)}
    assert builder.zones.batch()["stripes"].any() == marked
    assert bool(fountain & set(builder.overlays.batch()["sprite"].tolist())) == erupting
    assert TIPS["vents"].triggered(scene.game, scene.witch) == marked


def test_streaks_run_downwind_from_before_the_gust_blows():
    scene = RulesScene("gusts.enabled=true")
    game = scene.game
    assert not TIPS["gusts"].triggered(game, scene.witch)
    while (gust := gust_now(game)) is None or game.steps < gust.blows_at - 10:
        game.steps += 1
    builder = builder_at(scene.witch)
    draw_gust(builder, frame_of(game))
    strokes = builder.strokes.batch()
    east, north, _ = (strokes["end"] - strokes["start"]).sum(axis=0)
    assert east * gust.east + north * gust.north > 3 * abs(east * gust.north - north * gust.east)
    assert TIPS["gusts"].triggered(game, scene.witch)


@pytest.mark.parametrize("frozen", [True, False])
def test_a_skid_is_seen_and_heard_on_ice_and_not_on_water(frozen):
    scene = flooded(frozen=frozen)
    generator = CueGenerator(scene.game, scene.witch)
    scene.wait(0.7, move=EAST)
    builder = builder_at(scene.witch)
    draw_skids(builder, frame_of(scene.game), [])
    assert (len(builder.strokes.batch()) > 0) == frozen
    assert ("skid" in [cue.effect for cue in generator.handle_events([])]) == frozen
    assert TIPS["ice"].triggered(scene.game, scene.witch) == frozen
