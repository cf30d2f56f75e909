"""What is drawn of a headliner agrees with what its rules do."""

from math import atan2, cos, hypot, remainder, sin, tau

import pytest
from support.drawn_scenes import builder_at, frame_of
from support.headliner_fight import HEADLINERS, HeadlinerFight
from support.hud_reader import HudReader
from support.rules_scene import RulesScene

from coven_rush.assets.prefetch import Prefetcher
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.headliners.patterns import mark_pattern
from coven_rush.rules.intent import CallItANight
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.view.camera import Camera
from coven_rush.view.creatures.headliners.blow_looks import draw_blow
from coven_rush.view.creatures.headliners.danger_marks import SAFE, draw_danger_marks
from coven_rush.view.creatures.mark_shape import PLATE
from coven_rush.view.creatures.shown_creature import Pose, ShownCreature

PATTERNS = [(species, name) for species, act in headliner_acts().items() for name in act.patterns]


def covers(zone, x, y):
    (start_x, start_y), (end_x, end_y) = zone["start"].tolist(), zone["end"].tolist()
    east, north, span_x, span_y = x - start_x, y - start_y, end_x - start_x, end_y - start_y
    if zone["half_angle"]:
        off = abs(remainder(atan2(north, east) - atan2(span_y, span_x), tau))
        across = abs(hypot(east, north) - hypot(span_x, span_y))
        return off <= zone["half_angle"] and across <= zone["radius"]
    along = (east * span_x + north * span_y) / max(span_x**2 + span_y**2, 1e-9)
    along = min(1, max(0, along))
    return hypot(east - span_x * along, north - span_y * along) <= zone["radius"]


def marked(species, name):
    """A toad stands in, since the scene's island has none of the species that only the Tour has."""
    fight = HeadlinerFight(species if species in HEADLINERS else "toad")
    fight.headliner.act = headliner_acts()[species]
    mark_pattern(fight.game, fight.headliner, name, Point(fight.creature.x, fight.creature.y), 1)
    return fight, fight.game.pattern_blows[0]


def zones_of(fight, blow, colour):
    scene = builder_at(fight.witch)
    draw_danger_marks(scene, frame_of(fight.game), [blow])
    return [zone for zone in scene.zones.batch() if tuple(zone["colour"]) == pytest.approx(colour)]


@pytest.mark.parametrize(("species", "name"), PATTERNS)
def test_a_mark_covers_the_ground_that_is_about_to_be_struck(species, name):
    fight, blow = marked(species, name)
    fight.game.steps = blow.strikes_at - 1
    plates, gaps = zones_of(fight, blow, PLATE), zones_of(fight, blow, SAFE)
    soon = range(blow.strikes_at, min(blow.ends_at, blow.strikes_at + 15), 3)
    grid = [(blow.x + x, blow.y + y) for x in range(-40, 41, 2) for y in range(-40, 41, 2)]
    struck = [place for place in grid if any(blow.clearance(*place, step) < 0 for step in soon)]
    # A ring's mark has square ends, and the ring itself rounded ones.
    unmarked = [place for place in struck if not any(covers(zone, *place) for zone in plates)]
    assert struck
    assert len(unmarked) <= (len(struck) // 10 if gaps else 0)


def test_all_of_a_gap_that_is_shown_is_safe_at_her_distance():
    fight, blow = marked("toad", "croak")
    gap = zones_of(fight, blow, SAFE)[0]
    round_it = [(blow.x + 20 * cos(turn / 50), blow.y + 20 * sin(turn / 50)) for turn in range(314)]
    shown_safe = [place for place in round_it if covers(gap, *place)]
    steps = range(blow.strikes_at, blow.ends_at)
    nearest = min(blow.clearance(*place, step) for place in shown_safe for step in steps)
    assert fight.witch.radius - 0.01 < nearest < fight.witch.radius + 0.5


@pytest.mark.parametrize(("species", "name"), PATTERNS)
def test_every_blow_that_is_not_its_body_shows_something_of_its_own(species, name):
    fight, blow = marked(species, name)
    scene = builder_at(fight.witch)
    for fight.game.steps in range(blow.marked_at, blow.ends_at, 7):
        draw_blow(scene, frame_of(fight.game), blow)
    leaps = blow.pattern.ride == "leap"
    assert leaps or len(scene.strokes.batch()) + len(scene.overlays.batch()) > 0


@pytest.mark.parametrize(
    ("species", "pose"), [("hedgehog", Pose.ROLL), ("owl", Pose.LEAP), ("toad", Pose.DAZED)]
)
def test_its_body_takes_the_pose_of_what_it_does(species, pose):
    fight = HeadlinerFight(species, "knockout.spared=true")
    fight.until(lambda: ShownCreature(frame_of(fight.game), fight.creature).pose is pose, 15)


def test_the_camera_leans_to_keep_its_body_in_the_picture():
    fight, camera = HeadlinerFight("stag"), Camera()
    fight.put_witch(8, 0)
    frame = frame_of(fight.game)
    for _ in range(60):
        camera.update(frame, 1 / 30)
    bounds = camera.projection(frame, Viewport.fit(640, 360), 1, (0.0, 0.0)).bounds()
    assert bounds.contains(fight.creature.x + 12, fight.creature.y + 30)
    assert bounds.contains(fight.witch.x - 12, fight.witch.y - 12)


def test_once_it_is_named_the_hud_says_so_and_its_sheets_come_first():
    scene = RulesScene("headliners.waves=[2]", pace="rush")
    scene.add_legend("owl")
    prefetcher, sheet = Prefetcher(scene.game.island), sheet_keys.waking_legend("owl", GROUND_SCALE)
    assert prefetcher.wanted_sheets(scene.game, scene.witch)[0] != sheet
    assert "MidnightCritic" not in HudReader(scene).text()
    scene.land_wave()
    assert sheet in prefetcher.wanted_sheets(scene.game, scene.witch)[:2]
    assert "MidnightCritic" in HudReader(scene).text()


def test_the_hud_follows_the_fight_and_clears_for_the_afterparty():
    fight = HeadlinerFight("owl", "knockout.spared=true", "dawn.last_wave=1")
    reader = HudReader(fight)
    reader.run(1)
    assert "THEGREATOWL" in reader.text()
    fight.until_stage(HeadlinerStage.OPEN)
    assert "closein" in reader.text()
    fight.witch.put_at(fight.creature.x - 10, fight.creature.y)
    assert "Thrownow" in reader.text()
    fight.look_away()
    fight.until_stage(HeadlinerStage.MARCHING)
    assert "Dawnwaits" in reader.text()
    fight.step(commands=[CallItANight()])
    assert "MidnightCritic" not in reader.text()
