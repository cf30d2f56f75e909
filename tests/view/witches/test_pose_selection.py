"""The idle poses that a witch plays when left alone."""

from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.witch_poses import HOVER_IDLE_POSES, IDLE_POSES
from coven_rush.view.witches.pose_selection import IdleAnimator


def frames_shown(animator, base, start_s, end_s):
    return {animator.choose_frame(base, tenth / 10) for tenth in range(start_s * 10, end_s * 10)}


def test_a_standing_witch_plays_every_frame_of_every_idle_pose():
    idle_frames = {FrameKey(pose, n) for pose, count in IDLE_POSES.items() for n in range(count)}
    assert frames_shown(IdleAnimator(), FrameKey("stand"), 100, 125) == {
        FrameKey("stand"),
        *idle_frames,
    }


def test_an_idle_pose_on_the_broom_keeps_time_with_the_hover():
    expected = {FrameKey(pose, 3) for pose in ("hover", *HOVER_IDLE_POSES)}
    assert frames_shown(IdleAnimator(), FrameKey("hover", 3), 0, 25) == expected


def test_a_throw_restarts_the_wait_for_an_idle_pose():
    animator = IdleAnimator()
    frames_shown(animator, FrameKey("hover"), 0, 5)
    animator.choose_frame(FrameKey("throw"), 5.0)
    assert frames_shown(animator, FrameKey("hover"), 5, 10) == {FrameKey("hover")}
