"""Looks up one sheet's sprite ids by pose and frame number, quickly enough for every frame."""

from collections.abc import Callable

from coven_rush.gfx.sprite import FrameKey, SheetKey


class SheetIds:
    def __init__(self, key: SheetKey, register: Callable[[SheetKey, FrameKey], int]) -> None:
        self._key = key
        self._register = register
        self._by_pose: dict[str, list[int]] = {}

    def frame(self, pose: str, number: int = 0) -> int:
        ids = self._by_pose.get(pose)
        if ids is None:
            ids = self._by_pose[pose] = []
        while len(ids) <= number:
            ids.append(self._register(self._key, FrameKey(pose, len(ids))))
        return ids[number]

    def strip(self, pose: str, count: int) -> list[int]:
        """The ids of a pose's frames, in order."""
        return [self.frame(pose, number) for number in range(count)]

    def forget(self) -> None:
        """For when the sheet's ids have been freed."""
        self._by_pose.clear()
