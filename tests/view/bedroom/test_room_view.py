"""What the bedroom's scene holds."""

from coven_rush.content.art.bedroom import GUEST_BOOK, SEA_CHART
from coven_rush.gfx.bedroom_layout import sheet_key
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.view.bedroom.room_camera import RoomCamera
from coven_rush.view.bedroom.room_view import RoomState, RoomView
from coven_rush.view.bedroom.witch_movement import BedroomWitch

CAMERA = RoomCamera(Viewport(640, 360, 1), 17, (400, 230), 0)


def rows_of(sheet, name, **state):
    sprites = SpriteRegistry()
    room_state = RoomState(0.0, 1.0, 1.0, 1.0, 9.0, **state)
    scene = RoomView(sprites, CAMERA).build_scene(room_state, BedroomWitch(), NO_SPRITE, NO_SPRITE)
    sprite = sprites.sprite_id(sheet_key(sheet, CAMERA.scale), FrameKey(name))
    return scene.solids[scene.solids["sprite"] == sprite]


def test_a_keepsake_shows_only_once_won_and_keeps_its_place():
    assert not len(rows_of("keepsakes", "the-fens"))
    assert not len(rows_of("keepsakes", "the-fens", keepsakes=["hazel-holm", "unheard-of"]))
    (alone,) = rows_of("keepsakes", "the-fens", keepsakes=["the-fens"])
    (among_others,) = rows_of("keepsakes", "the-fens", keepsakes=["hazel-holm", "the-fens"])
    assert alone == among_others


def test_only_the_highlighted_furniture_is_outlined():
    assert rows_of("furniture", SEA_CHART, highlighted=SEA_CHART)["flash"].any()
    assert not rows_of("furniture", SEA_CHART, highlighted=GUEST_BOOK)["flash"].any()
