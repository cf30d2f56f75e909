"""The map: the island in a glass, with its key and some notes. The night goes on behind it."""

from coven_rush.gfx.projection import is_tall
from coven_rush.gfx.prop_poses import DIAL_STEPS
from coven_rush.gfx.sprite import SheetKey
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.night.endings import home_stands
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.map import markers, side_panels
from coven_rush.ui.map.island_sprite import Land, land_of
from coven_rush.ui.map.layout import Layout, layout_for
from coven_rush.ui.map.markers import Mark
from coven_rush.ui.map.projection import Glass
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Pen
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, TEXT
from coven_rush.ui.tutorial.hint import Place, Prompt
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment

OPENING_S = 0.18
SLIDE_PX = 10
VEIL_OPACITY = 0.55
LOOK_EVERY_STEPS = 20
LEAF_S = 5.0
BEACON_S = 1.2


def map_sheet_key(witch: Witch) -> SheetKey:
    """Each player's map is painted to fit her own viewport."""
    return SheetKey("map", f"island-{witch.id}")


def chart_ahead(game: Game, picture: tuple[int, int]) -> None:
    """Does the slow part of the map, so that opening it need not."""
    land_of(game.island, Glass.over(game.island, layout_for(picture).glass.width)).painted(game)


class Chart:
    def __init__(self, dreams: KnownDreams) -> None:
        self.open = False
        self._dreams = dreams
        self._toggled_s = -OPENING_S
        self._land: Land | None = None
        self._inked_for: object = None
        self._looked_at = NEVER
        self._natives: tuple[markers.Placed, ...] = ()
        self._marks: tuple[markers.Placed, ...] = ()
        self._leaves: list[side_panels.Leaf] = []

    def toggle(self, seconds: float) -> None:
        self.open, self._toggled_s = not self.open, seconds

    def shown(self, seconds: float) -> float:
        """From 0 when it is shut to 1 when it is open."""
        moved = ramp(seconds - self._toggled_s, 0.0, OPENING_S)
        return moved if self.open else 1 - moved

    def draw(self, pen: Pen, moment: Moment, picture: tuple[int, int], way: Prompt | None) -> None:
        shown, layout = self.shown(moment.seconds), layout_for(picture)
        glass = self._refresh(pen, moment.game, moment.witch, layout)
        slide = SLIDE_PX * (1 - shown)
        home = layout.glass.left + glass.middle, layout.glass.top + glass.middle + slide
        pen.stamp(_draw_veil, picture, opacity=shown)
        pen.picture(map_sheet_key(moment.witch), *home, shown)
        pen.stamp(_draw_compass, glass.middle, at=home, opacity=shown)
        pen.stamp(markers.draw_marks, self._natives, at=home, opacity=shown)
        pen.stamp(markers.draw_marks, self._marks, at=home, opacity=shown)
        _draw_movers(pen, moment, glass, home, way, shown)
        if layout.key is None or layout.notes is None or not self._leaves:
            return
        pen.stamp(side_panels.draw_key, at=(layout.key.left - slide, layout.key.top), opacity=shown)

        turn = int((moment.seconds - self._toggled_s) / LEAF_S) % len(self._leaves)
        folio = f"{turn + 1}/{len(self._leaves)}" if len(self._leaves) > 1 else ""
        room, height = layout.notes, max(map(side_panels.height_of, self._leaves))
        if is_tall(picture):
            height = room.height  # To match the key, which it stands against.
        corner = room.left + slide, room.top + (room.height - height) // 2
        leaf = self._leaves[turn]
        pen.stamp(side_panels.draw_leaf, leaf, folio, room.width, height, at=corner, opacity=shown)

    def _refresh(self, pen: Pen, game: Game, witch: Witch, layout: Layout) -> Glass:
        glass = Glass.over(game.island, layout.glass.width)
        if self._land is None or self._land.glass != glass:
            self._land, self._looked_at = land_of(game.island, glass), NEVER
        if game.steps - self._looked_at >= LOOK_EVERY_STEPS:
            self._looked_at, dreamers = game.steps, self._dreams.dreamers(game, witch)
            self._marks = markers.marks_on(glass, game, witch, dreamers)
            if layout.notes:
                self._leaves = side_panels.leaves_of(game, witch, dreamers, layout.notes)
            party = game.waves, game.soundsystems_standing, home_stands(game), game.outcome
            if self._inked_for != (glass, party, game.party_over):
                self._inked_for = (glass, party, game.party_over)
                self._natives = markers.natives_on(glass, game)
                pen.hang(map_sheet_key(witch), self._land.painted(game))
        return glass


def _draw_veil(pen: Pen, picture: tuple[int, int]) -> None:
    pen.box(0, 0, picture, BACKDROP, VEIL_OPACITY)


def _draw_compass(pen: Pen, radius: int) -> None:
    for right, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.icon("map-rune", 0, right * (radius - 2), down * (radius - 2), HIGHLIGHT)


def _draw_movers(
    pen: Pen,
    moment: Moment,
    glass: Glass,
    home: tuple[float, float],
    way: Prompt | None,
    opacity: float,
) -> None:
    """The pulse, where she is being led, and the witch in a ring that draws the eye."""
    game = moment.game
    movers: list[tuple[Mark, Place]] = []
    if game.booted and not game.party_over:
        movers.append((Mark("spark"), ley_line.pulse_position(game)))
    if way and way.toward:
        movers.append((Mark(way.icon), way.toward))
    *others, (_, x, y) = markers.placed(glass, [*movers, (markers.HER, moment.witch)])
    pen.stamp(markers.draw_marks, tuple(others), at=home, opacity=opacity)
    x, y = round(home[0]) + x, round(home[1]) + y
    glow = abs(2 * (moment.seconds / BEACON_S % 1) - 1)
    pen.icon("dial", DIAL_STEPS, x, y, TEXT, opacity * (0.3 + 0.7 * glow))
    pen.stamp(markers.draw_mark, markers.HER, at=(x, y), opacity=opacity)
