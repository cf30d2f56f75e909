"""The sea chart's sheets: one for each size of the chart, and one for the wall behind it."""

import numpy as np

from coven_rush.art.bake_budget import bake_budget
from coven_rush.art.sea_chart.ink_canvas import InkCanvas
from coven_rush.art.sea_chart.islands import chart_island
from coven_rush.art.sea_chart.ornaments import paint_still_ornament, paint_swimmer
from coven_rush.art.sea_chart.paper import paint_paper, paint_pins, paint_ribbon, sea_mask
from coven_rush.art.sea_chart.sea import ChartSea
from coven_rush.content.art.sea_chart import FOLDER, ChartOrnament, IslandPicture, chart_design
from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.tour.islands import island_pictures
from coven_rush.gfx.chart_sizes import (
    CHART_SIZES,
    HALO_RADII_PX,
    SEA_FRAMES,
    WALL_SHEET,
    WALL_TILE_PX,
    ChartSize,
)
from coven_rush.gfx.sprite import FrameKey, Mask, Sheet, SheetKey

PLANK_PX = 24


def generate_sea_chart(key: SheetKey) -> Sheet:
    if key == WALL_SHEET:
        return wall_sheet()
    return chart_sheet(next(size for size in CHART_SIZES if size.sheet == key), island_pictures())


def chart_sheet(size: ChartSize, pictures: dict[str, IslandPicture]) -> Sheet:
    """The islands are sprites of their own, by name, so that a shut one can be dimmed."""
    sheet: Sheet = {}
    shores = InkCanvas(size.width, size.height)
    for name, picture in pictures.items():
        with bake_budget(DATA_FOLDER / "islands" / f"{name}.toml", "chart"):
            sprite, shore = chart_island(picture, size)
        left, top = np.subtract(size.to_pixel(picture.place), sprite.origin)
        shores.paste(shore, left, top, picture.beach)
        sheet[FrameKey(name)] = sprite
    ornaments = [each for each in chart_design().ornaments if size.width >= each.least_width_px]
    with bake_budget(FOLDER / "chart.toml"):
        return sheet | _sea_frames(size, shores.slots > 0, ornaments)


def wall_sheet() -> Sheet:
    inks, wall = chart_design().inks, InkCanvas(WALL_TILE_PX, WALL_TILE_PX)
    plank = wall.columns // PLANK_PX
    for index, colour in enumerate(inks.planks):
        wall.fill(plank % len(inks.planks) == index, colour)
    # It fades out at the tile's top and bottom, so that no join shows.
    grain = wall.noise(1, 22, seed=1) * np.sin(np.pi * wall.rows / WALL_TILE_PX) ** 0.25
    wall.fill(grain > 0.6, inks.plank_grain)
    wall.fill(wall.columns % PLANK_PX == 0, inks.plank_seam)
    sheet = {FrameKey("planks"): wall.sprite()}
    for number, radius in enumerate(HALO_RADII_PX):
        halo = InkCanvas(2 * radius + 1, 2 * radius + 1)
        halo.fill(halo.distance(radius, radius) < radius + 0.5, "#ffffff")
        sheet[FrameKey("halo", number)] = halo.sprite((radius, radius))
    return sheet


def _sea_frames(size: ChartSize, land: Mask, ornaments: list[ChartOrnament]) -> Sheet:
    still = InkCanvas(size.width, size.height)
    water = sea_mask(still, size)
    paint_paper(still, size)
    sea = ChartSea(still, size, water, land, ornaments)
    bare = still.slots.copy()
    for ornament in ornaments:
        paint_still_ornament(still, ornament, size, water)
    paint_ribbon(still, size)
    paint_pins(still, size)
    covered = still.slots != bare
    sheet: Sheet = {}
    for frame in range(SEA_FRAMES):
        canvas = still.copy()
        sea.paint_motion(canvas, frame, covered)
        for ornament in ornaments:
            if ornament.kind == "swimmer":
                paint_swimmer(canvas, ornament, size, frame)
        sheet[FrameKey("sea", frame)] = canvas.sprite()
    return sheet
