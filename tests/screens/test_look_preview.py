"""The witch's bedroom sprites, and the thread that bakes them before they are shown."""

import threading

import pytest
from msgspec.structs import replace
from support.desktop import wait_until

from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx.bedroom_layout import SCALES
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK, SpriteRegistry
from coven_rush.screens import look_preview
from coven_rush.screens.look_preview import LookPreview

SIP = FrameKey("sip", 1)


@pytest.fixture
def bakes(monkeypatch):
    """The look and the pose of each bake, and whether the main thread did it."""
    made = []

    def bake(look, scale, pose, number, *, away):
        made.append((look, pose, threading.current_thread() is threading.main_thread()))
        return BLANK

    monkeypatch.setattr(look_preview, "witch_portrait", bake)
    return made


def bake_until_a_frame_arrives(preview, sprites, look):
    def has_arrived():
        preview.bake_next_frame(look, SCALES[0], [SIP])
        return sprites.take_uploads()

    wait_until(has_arrived, "a baked frame")


def test_a_frame_that_was_baked_ahead_costs_the_main_thread_no_bake(bakes):
    preview = LookPreview(sprites := SpriteRegistry())
    bake_until_a_frame_arrives(preview, sprites, Look())
    preview.witch_sprite(Look(), SCALES[0], SIP)
    assert [on_main for _, pose, on_main in bakes if pose == "sip"] == [False]


def test_a_frame_of_a_look_that_changed_during_its_bake_is_baked_again(bakes):
    sprites = SpriteRegistry()
    preview = LookPreview(sprites)
    hatless = replace(Look(), hat=replace(Look().hat, shape="none"))
    preview.bake_next_frame(Look(), SCALES[0], [SIP])
    bake_until_a_frame_arrives(preview, sprites, hatless)
    assert [look for look, pose, _ in bakes if pose == "sip"] == [Look(), hatless]
