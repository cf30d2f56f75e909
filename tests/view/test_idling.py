from coven_rush.gfx.sprite import Frame
from coven_rush.gfx.witch_poses import HOVERING_MOMENTS, IDLE_MOMENTS
from coven_rush.view.witches.idle_animations import Idling


def shown(idling, usual, start_s, end_s):
    return {idling.frame(usual, tenth / 10) for tenth in range(start_s * 10, end_s * 10)}


def test_left_standing_she_plays_every_frame_of_every_idle_moment():
    moments = {Frame(pose, n) for pose, count in IDLE_MOMENTS.items() for n in range(count)}
    assert shown(Idling(), Frame("stand"), 100, 125) == {Frame("stand"), *moments}


def test_on_her_broom_a_moment_keeps_time_with_her_hovering():
    expected = {Frame(pose, 3) for pose in ("hover", *HOVERING_MOMENTS)}
    assert shown(Idling(), Frame("hover", 3), 0, 25) == expected


def test_a_throw_starts_her_wait_again():
    idling = Idling()
    shown(idling, Frame("hover"), 0, 5)
    idling.frame(Frame("throw"), 5.0)
    assert shown(idling, Frame("hover"), 5, 10) == {Frame("hover")}
