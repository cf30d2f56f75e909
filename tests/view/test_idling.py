from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.witch_poses import HOVER_IDLE_POSES, IDLE_POSES
from coven_rush.view.witches.pose_selection import IdleAnimator


def shown(idling, usual, start_s, end_s):
    return {idling.choose_frame(usual, tenth / 10) for tenth in range(start_s * 10, end_s * 10)}


def test_left_standing_she_plays_every_frame_of_every_idle_moment():
    moments = {FrameKey(pose, n) for pose, count in IDLE_POSES.items() for n in range(count)}
    assert shown(IdleAnimator(), FrameKey("stand"), 100, 125) == {FrameKey("stand"), *moments}


def test_on_her_broom_a_moment_keeps_time_with_her_hovering():
    expected = {FrameKey(pose, 3) for pose in ("hover", *HOVER_IDLE_POSES)}
    assert shown(IdleAnimator(), FrameKey("hover", 3), 0, 25) == expected


def test_a_throw_starts_her_wait_again():
    idling = IdleAnimator()
    shown(idling, FrameKey("hover"), 0, 5)
    idling.choose_frame(FrameKey("throw"), 5.0)
    assert shown(idling, FrameKey("hover"), 5, 10) == {FrameKey("hover")}
