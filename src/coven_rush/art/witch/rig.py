"""The witch's rig: her joints in one frame, and the paths of things that trail in the wind."""

from math import cos, pi, sin, tau

import numpy as np

from coven_rush.art.modeller.transforms import Transform, Vector, cross, normalise, rotation, vector
from coven_rush.content.art.witch_poses import PosePoint, WitchPose
from coven_rush.gfx.sprite import GROUND_SCALE, PITCH, Floats

LEFT, RIGHT = 1, -1
UP = vector(z=1.0)
CAMERA_RIGHT = vector(x=1.0)
CAMERA_UP = vector(y=sin(PITCH), z=cos(PITCH))
TO_VIEWER = cross(CAMERA_RIGHT, CAMERA_UP)
NECK = vector(z=0.85)
NECK_TO_HEAD = 0.6
HEAD_GROWTH = 0.4
"""How much the head is enlarged as the scale shrinks, so that the face stays readable."""
TRAIL_JOINTS = 9
ALONG_TRAIL = np.linspace(0, 1, TRAIL_JOINTS)
FLOOR = 0.05
TRAIN_SPREAD = 0.4
RIPPLE_LENGTH = 2.2
CALM_RIPPLE = 0.2
GALE_RIPPLE = 0.8


class WitchRig:
    """A pose worked out as points, in metres east, north and up from the ground under the witch."""

    def __init__(self, pose: WitchPose, scale: int, phase: float) -> None:
        """`phase` runs from 0 to 1 through a pose's frames."""
        self.pose = pose
        self.scale = scale
        self.phase = phase
        self.head_size = max(1.0, GROUND_SCALE / scale) ** HEAD_GROWTH
        self.enlargement = max(1, round(scale / GROUND_SCALE))

        self.hips = self._snap_to_pixel(UP * pose.hip_height_m)
        self.heading = rotation(yaw=pose.turn_rad)
        self.forward, self.left, _ = self.heading.T
        posture = rotation(pitch=-pose.lean_rad, roll=pose.sway_rad)
        self.torso = Transform(self.heading @ posture, self.hips)
        neck = self.torso.apply(NECK)
        self.head = self._snap_to_pixel(neck + CAMERA_UP * NECK_TO_HEAD * self.head_size)

    def from_hips(self, point: PosePoint) -> Vector:
        return self.hips + self.heading @ vector(*point)

    def visible_radius(self, radius: float, *, pixels: float = 0.72) -> float:
        """A radius, raised if need be so that a thin part never breaks into dots."""
        return max(radius, pixels / self.scale)

    def pixel_rows(self, points: Floats) -> Floats:
        """How far above the hips points lie on screen, in the pixels of the ground view."""
        return np.asarray((points - self.hips) @ CAMERA_UP * self.scale / self.enlargement)

    def ripple(self, lag: float = 0.0) -> float:
        """A wave from -1 to 1 that loops with the pose, `lag` loops late."""
        return sin(tau * (self.phase - lag))

    def trailing_path(
        self, root: Vector, *, length: float, flare: Vector, lift: float = 0.0, lag: float = 0.0
    ) -> Floats:
        """The path of something loose, which hangs or trails behind her and ripples."""
        wind = self.pose.wind
        gust = CALM_RIPPLE + (GALE_RIPPLE - CALM_RIPPLE) * wind
        swing = wind * (pi / 2 + lift) + self.pose.updraught_rad
        course = normalise(flare - self.forward * sin(swing) - UP * cos(swing))
        # Waves lie in the plane of the screen, where all of their motion shows.
        crosswise = cross(course, TO_VIEWER)
        lags = lag + ALONG_TRAIL * length / RIPPLE_LENGTH
        waves = gust * ALONG_TRAIL**0.5 * np.sin(tau * (self.phase - lags))
        steps = normalise(course + crosswise * waves[:, None]) * length / (TRAIL_JOINTS - 1)
        steps[0] = root
        path: Floats = steps.cumsum(axis=0)
        # What is too long to hang lies on the ground as a train.
        spare = np.maximum(FLOOR - path[:, 2:], 0)
        return np.asarray(path + spare * (UP + TRAIN_SPREAD * flare))

    def _snap_to_pixel(self, point: Vector) -> Vector:
        """The nearest corner of a pixel. What hangs from one keeps its shape as it moves."""
        for axis in (CAMERA_RIGHT, CAMERA_UP):
            pixels = float(point @ axis) * self.scale
            point = point + axis * (round(pixels) - pixels) / self.scale
        return point
