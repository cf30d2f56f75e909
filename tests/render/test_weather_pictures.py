"""Weather from the real renderer: marks show through it, and its lightning is safe."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support.baked_art import BakingRegistry
from support.flash_meter import LINEAR, MAX_FLASHING_FRACTION, PRIMARIES, SWING, flashing_fraction
from support.tour_nights import tour_game

from coven_rush.content.tour.night_choice import weather_name
from coven_rush.content.ui.player_settings import DisplaySettings, Settings
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import DrawList, Ground
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.vertex_layouts import SPRITE, Stance
from coven_rush.gfx.viewport import Viewport
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.rules.clock import steps_in
from coven_rush.view.area_lighting import AreaLighting
from coven_rush.view.creatures.mark_shape import MarkShape, draw_hazard
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.weather import current_strike, night_weather

VIEWPORT = Viewport(240, 136, pixel=1)
FRAMES_PER_S = 20
DRY_LAND = GroundMap(
    west=-100.0,
    south=-100.0,
    cell_m=100.0,
    cells=np.full((2, 2, 4), (0, 100, 255, 0), np.uint8),
    detail_cells=np.full((1, 1, 4), (255, 255, 0, 0), np.uint8),
)
FLOORS = {"frostfell": "deep-snow", "emberhold": "basalt", "crowstone-tor": "crag-rock"}
MARK_M = 6.0
LEAST_CONTRAST = 3.0
"""What WCAG asks of a graphic against its surroundings."""


class WeatherStage:
    """One floor, in an island's own weather and light."""

    def __init__(self):
        self.sprites = BakingRegistry()
        self._renderer = Renderer(windowless_context(), self.sprites, low_quality=True)
        self.game = cache(tour_game)

    def render(self, island, seconds, draw=None, *, east=0.0, reduced=False, **changes):
        game = self.game(island)
        game.steps = steps_in(seconds)
        settings = Settings(display=DisplaySettings(reduced_flashing=reduced))
        frame = FrameContext(game, game.witches[0], 1.0, seconds, settings=settings)
        atmosphere = AreaLighting(game, frame.witch).atmosphere(frame, slowed_by_s=0.0)
        atmosphere = atmosphere._replace(fog_from=(0.0, 0.0), tilt_shift_px=0.0, **changes)
        projection = Projection(east, 0.0, GROUND_SCALE, VIEWPORT.canvas_size)

        def draw_list():
            sheet = self.sprites.sheet(sheet_keys.floor(FLOORS[island], GROUND_SCALE))
            tiles = np.array([[sheet.frame(growth) for growth in FLOOR_GROWTHS]])
            scene = SceneBuilder(self.sprites, projection, GROUND_SCALE)
            if draw:
                draw(scene)
            scenes = [scene.build(1.0, Ground(DRY_LAND, FloorTiles(tiles, 0, 0, beach_m=1.0)))]
            hud, weather = np.zeros(0, SPRITE), weather_name(game.tour)
            return DrawList(VIEWPORT, projection, atmosphere, 0.0, scenes, hud, weather=weather)

        return self._renderer.screenshot(self.sprites.complete(draw_list))

    def nearest_strike_s(self):
        game = self.game("crowstone-tor")
        strikes = [current_strike(game, night_weather(game), second) for second in range(0, 300, 5)]
        return max(strikes, key=lambda strike: strike.nearness).at_s


@pytest.fixture(scope="module")
def stage():
    return WeatherStage()


def luminance(picture):
    return LINEAR[picture] @ PRIMARIES


def draw_unfilled_mark(scene):
    middle = (0.0, 0.0)
    draw_hazard(scene, MarkShape(middle, middle, MARK_M), MarkShape(middle, middle, 0.1), 1.0)


@pytest.mark.parametrize("island", FLOORS)
def test_a_mark_stands_out_on_snow_lava_and_wet_rock_in_the_worst_weather(stage, island):
    seconds = stage.nearest_strike_s() + 0.06
    worst = {"weather_strength": 1.0, "particle_share": 1.0}
    marked = stage.render(island, seconds, draw_unfilled_mark, **worst)
    rows, columns = np.indices(marked.shape[:2]) + 0.5
    away_m = np.hypot(columns - VIEWPORT.width / 2, 2 * (rows - VIEWPORT.height / 2)) / GROUND_SCALE
    rim, plate = (away_m > MARK_M - 0.15) & (away_m < MARK_M - 0.05), away_m < MARK_M - 1
    outside = (away_m > MARK_M + 0.5) & (away_m < MARK_M + 3)
    seen = luminance(marked) + 0.05
    assert seen[rim].min() / np.percentile(seen[plate], 99) > LEAST_CONTRAST
    # The pale rim shows on dark ground, and the dark border round it on pale ground.
    border = (away_m > MARK_M + 0.1) & (away_m < MARK_M + 0.25)
    by_rim, by_border = seen[rim].min() / seen[outside], seen[outside] / np.median(seen[border])
    assert np.percentile(np.maximum(by_rim, by_border), 5) > LEAST_CONTRAST

    still = stage.render(island, seconds, draw_unfilled_mark, **worst | {"particle_share": 0.0})
    weathered = (marked != still).any(axis=-1)
    assert weathered[outside].any()
    assert not weathered[rim].any()


@pytest.mark.parametrize("reduced", [False, True], ids=["full", "reduced"])
def test_lightning_keeps_the_flash_limit_and_reduced_is_no_flash_at_all(stage, reduced):
    start_s = stage.nearest_strike_s() - 0.1
    pictures = [
        stage.render("crowstone-tor", start_s + frame / FRAMES_PER_S, reduced=reduced)
        for frame in range(FRAMES_PER_S + 4)
    ]
    assert flashing_fraction(pictures, FRAMES_PER_S) < MAX_FLASHING_FRACTION / 10
    levels = [np.median(luminance(picture)) for picture in pictures]
    assert max(levels) < 1.5 * levels[0] if reduced else max(levels) > 2 * levels[0]
    assert not reduced or max(levels) - min(levels) < SWING / 5


def test_snow_keeps_its_place_in_the_world_as_the_camera_moves_and_falls_as_time_passes(stage):
    def flakes(seconds, east):
        falling, still = (
            stage.render("frostfell", seconds, east=east, particle_share=share) for share in (1, 0)
        )
        return np.abs(falling.astype(int) - still).max(axis=-1) > 12

    def overlap(one, other):
        return (one & other).sum() / (one | other).sum()

    here, shift_px = flakes(5.0, east=0.0), 7 * GROUND_SCALE
    assert overlap(here[:, shift_px:], flakes(5.0, east=7.0)[:, :-shift_px]) > 0.9
    assert overlap(here, flakes(5.5, east=0.0)) < 0.1


@pytest.mark.parametrize(("stance", "changes"), [(Stance.SCENERY, True), (Stance.CHARACTER, False)])
def test_a_season_recolours_scenery_and_never_a_character(stage, monkeypatch, stance, changes):
    def draw_tree(scene):
        tree = scene.sprites.sheet(sheet_keys.plant("oak", GROUND_SCALE)).frame("stand")
        scene.solids.add(tree, (0.0, -22.0, 0.0), stance=stance)

    in_season = stage.render("frostfell", 5.0, draw_tree, weather_strength=0, particle_share=0)
    bare = stage.render("frostfell", 5.0, weather_strength=0, particle_share=0)
    screenshot = Renderer.screenshot
    monkeypatch.setattr(
        Renderer, "screenshot", lambda self, drawn: screenshot(self, replace(drawn, weather=None))
    )
    plain = stage.render("frostfell", 5.0, draw_tree)
    tree = np.abs(in_season.astype(int) - bare).max(axis=-1) > 0
    same = (in_season == plain).all(axis=-1)[tree].mean()
    assert tree.mean() > 0.1
    assert same < 0.1 if changes else same > 0.7
