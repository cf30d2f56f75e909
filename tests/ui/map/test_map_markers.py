"""The map's frame, markers and key, at every wave of bots' nights."""

from collections import Counter

import numpy as np
import pytest
from support.hud_reader import SHEETS
from support.rules_scene import tuned

from coven_rush.bots.registry import make_bot
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.input.controls_snapshot import Controls
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.session import Session
from coven_rush.ui.map.island_tiles import IslandTiles
from coven_rush.ui.map.key_panel import draw_key
from coven_rush.ui.map.layout import map_layout
from coven_rush.ui.map.map_camera import places_in_play
from coven_rush.ui.map.marker_kinds import HEALTH_PX, MapMarker, MarkerKind, draw_marker
from coven_rush.ui.map.marker_layer import draw_markers
from coven_rush.ui.map.marker_placement import marker_bounds
from coven_rush.ui.map.markers import night_markers
from coven_rush.ui.map.open_map import MapSubject, OpenMap
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.painter import Painter
from coven_rush.ui.stone_forecasts import forecast_notes

CANVAS_SIZES = [(640, 360), (420, 240), (270, 480)]
SPRITES = SpriteRegistry()
FRAMES = {
    SPRITES.sprite_id(key, frame): (key, sprite)
    for key, sheet in SHEETS.items()
    for frame, sprite in sheet.items()
}


def quads_of(draw, *arguments):
    painter = Painter(SPRITES)
    draw(painter, *arguments)
    return painter.flush()


def icons_in(quads):
    return {each for each in quads["sprite"].tolist() if FRAMES[each][0] == sheet_keys.ICONS}


def pixels_of(marker, x, y):
    pixels = set()
    for quad in quads_of(draw_marker, marker):
        sprite, (wide, tall) = FRAMES[quad["sprite"]][1], quad["stretch"].astype(int)
        drawn = sprite.to_rgba()[..., 3].repeat(tall, axis=0).repeat(wide, axis=1)
        rows, columns = np.nonzero(drawn)
        left, top = quad["place"][:2].astype(int) - sprite.origin
        pixels |= set(zip((x + left + columns).tolist(), (y + top + rows).tolist(), strict=True))
    return pixels


def subjects_of_night(pace, bot, seed, last_wave):
    """Yields the night a little after each wave."""
    game, dreams = NightSpec(seed, tuned(pace)).new_game(), KnownDreams()
    session, witch = Session(game, [make_bot(bot, 0, seed)]), game.witches[0]
    while game.waves < last_wave and not game.party_over:
        wave = game.waves
        while game.waves == wave and not game.party_over:
            session.step()
        for _ in range(600):
            session.step()
        yield MapSubject(game, witch, dreams, forecast_notes(game), None)


def opened(subject, canvas_size):
    open_map = OpenMap(subject, canvas_size, IslandTiles(0))
    while not open_map.markers:
        open_map.update(subject, Controls(), 0.0, keys_pan=True)
    return open_map


def check_frame(subject, open_map):
    window = map_layout(open_map.canvas_size).window
    places = places_in_play(subject.game, subject.witch, subject.forecasts)
    spots = [open_map.projection.to_canvas(place) for place in places]
    assert all(window.contains(*spot) for spot in spots)
    width, height = np.ptp(spots, axis=0)
    assert max(width / window.width, height / window.height) > 0.55


def check_markers(subject, open_map):
    placed = open_map.markers
    pixels = Counter(pixel for each in placed for pixel in pixels_of(each.marker, *each.at))
    assert max(pixels.values()) == 1
    in_the_key = icons_in(quads_of(draw_key, frozenset(MarkerKind)))
    assert icons_in(quads_of(draw_markers, placed)) <= in_the_key

    window, projection = map_layout(open_map.canvas_size).window, open_map.projection
    pressing = Counter(
        marker
        for marker, place, _ in night_markers(subject.game, subject.witch, subject.forecasts, None)
        if not marker.kind.value.quiet and window.contains(*projection.to_canvas(place))
    )
    assert pressing <= Counter(each.marker for each in placed)
    assert (placed[0].marker.kind, placed[0].at) == (MarkerKind.WITCH, placed[0].belongs_at)


@pytest.mark.parametrize(
    ("pace", "bot", "seed", "last_wave"),
    [("rush", "skilled", 192498, 18), ("classic", "inviter", 164527, 6)],
)
def test_what_is_in_play_is_framed_and_every_marker_is_clear_and_in_the_key(
    pace, bot, seed, last_wave
):
    kinds = set()
    for subject in subjects_of_night(pace, bot, seed, last_wave):
        for canvas_size in CANVAS_SIZES:
            open_map = opened(subject, canvas_size)
            check_frame(subject, open_map)
            check_markers(subject, open_map)
            kinds |= {each.marker.kind for each in open_map.markers}
    assert {MarkerKind.NEXT_STONE, MarkerKind.DREAM, MarkerKind.SOUNDSYSTEM} < kinds


@pytest.mark.parametrize(
    "marker",
    [
        *(MapMarker(kind, kind.value.example_sigil) for kind in MarkerKind),
        MapMarker(MarkerKind.SIEGE, health_px=HEALTH_PX),
        MapMarker(MarkerKind.HOME_SIEGE, health_px=HEALTH_PX),
        MapMarker(MarkerKind.FALL, wave=188),
    ],
    ids=lambda marker: marker.kind.name,
)
def test_a_marker_keeps_within_the_room_that_it_takes(marker):
    bounds = marker_bounds(marker, 0, 0)
    assert [pixel for pixel in pixels_of(marker, 0, 0) if not bounds.contains(*pixel)] == []
