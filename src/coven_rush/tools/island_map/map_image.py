"""A map of an island: its route, stones, legends and relics, drawn over its ground."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from coven_rush.rules.island.geometry import between
from coven_rush.rules.island.island import Island, Point
from coven_rush.rules.ley_line import link_points
from coven_rush.tools.island_map.ground_layer import BLOCK_PX, CRAG, ICE, LAKE, SURF, paint_ground

ImagePoint = tuple[float, float]

SIZE_PX = 200 * BLOCK_PX
# Pillow's lines have hard edges, so they are drawn large and scaled down.
OVERSAMPLE = 2
SEA_MARGIN = 1.04
BAYS_MARGIN_M = 140
MARGIN_PX = 44
KEY_ROW_PX = 28
SCALE_BAR_M = 500
# Marks are sized for areas this wide on the map. Narrower ones get smaller marks and no names.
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
VENT = "#f4801c"
LEGEND = "#0e0a2270"
LEGEND_IN_KEY = "#34406a"
"""The sea is too dark for the clearings' own shade to show on it."""
NAME = "#dfe4f8"
NAME_EDGE = "#1c2240"


def draw_island_map(island: Island, early_links: int) -> Image.Image:
    early_links = min(early_links, len(island.route))
    south_west, north_east = island.borders.terrain.corners()
    middle = between(south_west, north_east, 0.5)
    extent = max(north_east.x - middle.x, north_east.y - middle.y) * SEA_MARGIN + BAYS_MARGIN_M
    ground = paint_ground(island, SIZE_PX, middle, extent)
    large = ground.resize((SIZE_PX * OVERSAMPLE,) * 2, Image.Resampling.BILINEAR)
    drawer = IslandMapDrawer(ImagePainter(large), island, middle, extent)
    drawer.draw_rocks()
    drawer.draw_clearings()
    drawer.draw_vents()
    drawer.draw_route(early_links)
    drawer.draw_home()
    drawer.draw_names(early_links)
    drawer.draw_stones(early_links)
    drawer.draw_relics()
    drawer.draw_margins(early_links)
    return large.reduce(OVERSAMPLE)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


class ImagePainter:
    """Draws on an oversampled image, taking positions and sizes in the finished image's pixels."""

    def __init__(self, image: Image.Image) -> None:
        self.draw = ImageDraw.Draw(image, "RGBA")

    def line(self, points: list[ImagePoint], colour: str, width: float) -> None:
        path = [_oversampled(point) for point in points]
        self.draw.line(path, colour, max(1, round(width * OVERSAMPLE)), joint="curve")

    def disc(self, at: ImagePoint, radius: float, colour: str, rim: str | None = None) -> None:
        self.draw.circle(_oversampled(at), radius * OVERSAMPLE, colour, rim, width=OVERSAMPLE)

    def diamond(self, at: ImagePoint, radius: float, colour: str) -> None:
        bounds = (_oversampled(at), radius * OVERSAMPLE)
        self.draw.regular_polygon(bounds, 4, rotation=45, fill=colour, outline=INK, width=3)

    def text(self, at: ImagePoint, text: str, size: float, colour: str, anchor: str = "mm") -> None:
        self.draw.text(_oversampled(at), text, colour, _font(size * OVERSAMPLE), anchor)

    def label(self, at: ImagePoint, text: str) -> None:
        """Small text with a dark edge, which reads over a line or any ground."""
        font = _font(NAME_PX * OVERSAMPLE)
        self.draw.text(
            _oversampled(at), text, NAME, font, "mm", stroke_width=3, stroke_fill=NAME_EDGE
        )


def _oversampled(at: ImagePoint) -> ImagePoint:
    return at[0] * OVERSAMPLE, at[1] * OVERSAMPLE


class IslandMapDrawer:
    def __init__(self, painter: ImagePainter, island: Island, middle: Point, extent: float) -> None:
        self.painter = painter
        self.island = island
        self.middle = middle
        self.pixels_per_metre = SIZE_PX / (2 * extent)
        self.marker_scale = min(
            1.0, island.borders.area_width * self.pixels_per_metre / ROOMY_AREA_PX
        )
        self.stones = [self.to_pixels(island.areas[area].stone) for area in island.route]

    def to_pixels(self, point: Point) -> ImagePoint:
        east, north = point.x - self.middle.x, point.y - self.middle.y
        return (
            SIZE_PX / 2 + east * self.pixels_per_metre,
            SIZE_PX / 2 - north * self.pixels_per_metre,
        )

    def draw_rocks(self) -> None:
        for rock in self.island.coast.rocks if self.island.coast else []:
            radius = rock.radius * self.pixels_per_metre
            self.painter.disc(self.to_pixels(rock.centre), radius, f"rgb{CRAG}", rim=f"rgb{SURF}")

    def draw_vents(self) -> None:
        for vent in self.island.vents:
            self.painter.disc(self.to_pixels(vent.at), vent.radius * self.pixels_per_metre, VENT)

    def draw_clearings(self) -> None:
        for area in self.island.areas[1:]:
            radius = area.clearing_radius * self.pixels_per_metre
            self.painter.disc(self.to_pixels(area.clearing), radius, LEGEND)

    def draw_route(self, early_links: int) -> None:
        """The second of two ley lines is a double line."""
        island, scale = self.island, self.marker_scale
        for link in reversed(range(len(island.route))):
            line = [self.to_pixels(point) for point in link_points(island, link)]
            if link >= early_links:
                strokes = [(LATE, 2.4)]
            elif link % island.lines:
                strokes = [(INK, 11), (EARLY, 8.5), (INK, 3)]
            else:
                strokes = [(INK, 6), (EARLY, 3.5)]
            for colour, width in strokes:
                self.painter.line(line, colour, width * scale)

    def draw_home(self) -> None:
        floor_radius = self.island.floor_radius * self.pixels_per_metre
        self.painter.disc(self.to_pixels(self.island.areas[0].centre), floor_radius, PAPER)
        for stone in self.island.ring:
            self.painter.disc(self.to_pixels(stone), 1.4 * self.marker_scale, PAPER)
        self.painter.disc(
            self.to_pixels(self.island.treehouse), 5 * self.marker_scale, PAPER, rim=INK
        )

    def draw_names(self, early_links: int) -> None:
        if self.marker_scale < 1:
            return
        for index, (x, y) in enumerate(self.stones):
            # On the side of the stone that its links leave free.
            lines = self.island.lines
            linked = self.stones[max(index % lines, index - lines) : index + lines + 1 : lines]
            links_go_up = sum(other_y - y for _, other_y in linked) < 0
            drop = EARLY_NAME_DROP_PX if index < early_links else NAME_DROP_PX
            name = self.island.areas[self.island.route[index]].type.replace("-", " ")
            self.painter.label((x, y + drop if links_go_up else y - drop), name)

    def draw_stones(self, early_links: int) -> None:
        for stone in self.stones[early_links:]:
            self.painter.disc(stone, 4 * self.marker_scale, LATE, rim=INK)
        for wave, stone in enumerate(self.stones[:early_links], start=1):
            self.painter.disc(stone, 11 * self.marker_scale, EARLY, rim=INK)
            self.painter.text(stone, str(wave), size=13 * self.marker_scale, colour=INK)

    def draw_relics(self) -> None:
        for relic in self.island.relics:
            self.painter.diamond(self.to_pixels(relic.at), 9, RELIC)

    def draw_margins(self, early_links: int) -> None:
        painter, far_side = self.painter, SIZE_PX - MARGIN_PX
        painter.text((MARGIN_PX, MARGIN_PX), "Coven Rush", size=44, colour=PAPER, anchor="lt")
        caption = f"Seed {self.island.seed}, {len(self.island.route)} areas"
        painter.text((MARGIN_PX, MARGIN_PX + 52), caption, size=20, colour=FAINT, anchor="lt")

        key = [
            (painter.disc, PAPER, "Home"),
            (painter.disc, EARLY, f"The first {early_links} runestones"),
            (painter.disc, LATE, "Later runestones"),
            (painter.disc, LEGEND_IN_KEY, "A legend's clearing"),
            (painter.diamond, RELIC, "A relic"),
        ]
        if self.island.lakes:
            water, name = (ICE, "Ice") if self.island.frozen else (LAKE, "A lake")
            key.append((painter.disc, f"rgb{water}", name))
        if self.island.vents:
            key.append((painter.disc, VENT, "A vent"))
        for row, (draw_mark, colour, meaning) in enumerate(reversed(key)):
            y = far_side - row * KEY_ROW_PX
            draw_mark((MARGIN_PX + 8, y), 8, colour)
            painter.text((MARGIN_PX + 28, y), meaning, size=17, colour=FAINT, anchor="lm")

        bar_start = far_side - SCALE_BAR_M * self.pixels_per_metre
        painter.line([(bar_start, far_side), (far_side, far_side)], PAPER, width=3)
        painter.text(
            (far_side, far_side - 10), f"{SCALE_BAR_M} m", size=17, colour=FAINT, anchor="rs"
        )
