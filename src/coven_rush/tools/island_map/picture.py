"""A chart of an island: its route, stones, legends and relics, drawn over its ground."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from coven_rush.rules.island.land import Island, Point
from coven_rush.tools.island_map.ground import BLOCK_PX, paint_ground

Pixel = tuple[float, float]

SIZE_PX = 200 * BLOCK_PX
# Pillow's lines have hard edges, so they are drawn large and scaled down.
OVERSAMPLE = 2
SEA_MARGIN = 1.04
BAYS_MARGIN_M = 140
MARGIN_PX = 44
KEY_ROW_PX = 28
SCALE_BAR_M = 500
# Marks are sized for areas this wide on the chart. Narrower ones get smaller marks and no names.
ROOMY_AREA_PX = 70
NAME_PX = 11
NAME_DROP_PX = 14
EARLY_NAME_DROP_PX = 21

INK = "#120e26"
PAPER = "#f4ecdc"
FAINT = "#b4bcd8"
EARLY = "#ff5fae"
LATE = "#9fe8f0"
RELIC = "#ffd24a"
LEGEND = "#0e0a2270"
LEGEND_IN_KEY = "#34406a"
"""The sea is too dark for the clearings' own shade to show on it."""
NAME = "#dfe4f8"
NAME_EDGE = "#1c2240"


def draw_chart(island: Island, early_links: int) -> Image.Image:
    early_links = min(early_links, len(island.route))
    extent = island.borders.terrain.coast_radius * SEA_MARGIN + BAYS_MARGIN_M
    ground = paint_ground(island, SIZE_PX, extent)
    large = ground.resize((SIZE_PX * OVERSAMPLE,) * 2, Image.Resampling.BILINEAR)
    chart = Chart(Pen(large), island, extent)
    chart.draw_clearings()
    chart.draw_route(early_links)
    chart.draw_home()
    chart.draw_names(early_links)
    chart.draw_stones(early_links)
    chart.draw_relics()
    chart.draw_margins(early_links)
    return large.reduce(OVERSAMPLE)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class Pen:
    """Draws on an oversampled picture, in the pixels of the finished one."""

    def __init__(self, picture: Image.Image) -> None:
        self.draw = ImageDraw.Draw(picture, "RGBA")

    def line(self, points: list[Pixel], colour: str, width: float) -> None:
        path = [_large(point) for point in points]
        self.draw.line(path, colour, max(1, round(width * OVERSAMPLE)), joint="curve")

    def disc(self, at: Pixel, radius: float, colour: str, rim: str | None = None) -> None:
        self.draw.circle(_large(at), radius * OVERSAMPLE, colour, rim, width=OVERSAMPLE)

    def diamond(self, at: Pixel, radius: float, colour: str) -> None:
        bounds = (_large(at), radius * OVERSAMPLE)
        self.draw.regular_polygon(bounds, 4, rotation=45, fill=colour, outline=INK, width=3)

    def text(self, at: Pixel, words: str, size: float, colour: str, anchor: str = "mm") -> None:
        self.draw.text(_large(at), words, colour, _font(size * OVERSAMPLE), anchor)

    def label(self, at: Pixel, words: str) -> None:
        """Small text with a dark edge, which reads over a line or any ground."""
        font = _font(NAME_PX * OVERSAMPLE)
        self.draw.text(_large(at), words, NAME, font, "mm", stroke_width=3, stroke_fill=NAME_EDGE)


def _large(at: Pixel) -> Pixel:
    return at[0] * OVERSAMPLE, at[1] * OVERSAMPLE


class Chart:
    def __init__(self, pen: Pen, island: Island, extent: float) -> None:
        self.pen = pen
        self.island = island
        self.pixels_per_metre = SIZE_PX / (2 * extent)
        self.mark = min(1.0, island.borders.area_width * self.pixels_per_metre / ROOMY_AREA_PX)
        self.stones = [self.place(island.areas[area].stone) for area in island.route]

    def place(self, point: Point) -> Pixel:
        middle = SIZE_PX / 2
        return middle + point.x * self.pixels_per_metre, middle - point.y * self.pixels_per_metre

    def draw_clearings(self) -> None:
        for area in self.island.areas[1:]:
            radius = area.clearing_radius * self.pixels_per_metre
            self.pen.disc(self.place(area.clearing), radius, LEGEND)

    def draw_route(self, early_links: int) -> None:
        early = [self.place(point) for point in self.island.departure] + self.stones[1:early_links]
        self.pen.line(self.stones[early_links - 1 :], LATE, width=2.4 * self.mark)
        self.pen.line(early, INK, width=6 * self.mark)
        self.pen.line(early, EARLY, width=3.5 * self.mark)

    def draw_home(self) -> None:
        floor_radius = self.island.floor_radius * self.pixels_per_metre
        self.pen.disc(self.place(self.island.areas[0].centre), floor_radius, PAPER)
        for stone in self.island.ring:
            self.pen.disc(self.place(stone), 1.4 * self.mark, PAPER)
        self.pen.disc(self.place(self.island.treehouse), 5 * self.mark, PAPER, rim=INK)

    def draw_names(self, early_links: int) -> None:
        if self.mark < 1:
            return
        for index, (x, y) in enumerate(self.stones):
            # On the side of the stone that its links leave free.
            linked = self.stones[max(0, index - 1) : index + 2]
            links_go_up = sum(other_y - y for _, other_y in linked) < 0
            drop = EARLY_NAME_DROP_PX if index < early_links else NAME_DROP_PX
            name = self.island.areas[self.island.route[index]].type.replace("-", " ")
            self.pen.label((x, y + drop if links_go_up else y - drop), name)

    def draw_stones(self, early_links: int) -> None:
        for stone in self.stones[early_links:]:
            self.pen.disc(stone, 4 * self.mark, LATE, rim=INK)
        for wave, stone in enumerate(self.stones[:early_links], start=1):
            self.pen.disc(stone, 11 * self.mark, EARLY, rim=INK)
            self.pen.text(stone, str(wave), size=13 * self.mark, colour=INK)

    def draw_relics(self) -> None:
        for relic in self.island.relics:
            self.pen.diamond(self.place(relic.at), 9, RELIC)

    def draw_margins(self, early_links: int) -> None:
        pen, far_side = self.pen, SIZE_PX - MARGIN_PX
        pen.text((MARGIN_PX, MARGIN_PX), "Coven Rush", size=44, colour=PAPER, anchor="lt")
        caption = f"Seed {self.island.seed}, {len(self.island.route)} areas"
        pen.text((MARGIN_PX, MARGIN_PX + 52), caption, size=20, colour=FAINT, anchor="lt")

        key = [
            (pen.disc, PAPER, "Home"),
            (pen.disc, EARLY, f"The first {early_links} runestones"),
            (pen.disc, LATE, "Later runestones"),
            (pen.disc, LEGEND_IN_KEY, "A legend's clearing"),
            (pen.diamond, RELIC, "A relic"),
        ]
        for row, (draw_mark, colour, meaning) in enumerate(reversed(key)):
            y = far_side - row * KEY_ROW_PX
            draw_mark((MARGIN_PX + 8, y), 8, colour)
            pen.text((MARGIN_PX + 28, y), meaning, size=17, colour=FAINT, anchor="lm")

        bar_start = far_side - SCALE_BAR_M * self.pixels_per_metre
        pen.line([(bar_start, far_side), (far_side, far_side)], PAPER, width=3)
        pen.text((far_side, far_side - 10), f"{SCALE_BAR_M} m", size=17, colour=FAINT, anchor="rs")
