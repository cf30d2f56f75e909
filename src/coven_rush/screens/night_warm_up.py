"""Imports a night's code and reads its content in a thread, while the bedroom plays on."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from importlib import import_module

from coven_rush.content.art.floors import floors
from coven_rush.content.art.plants import plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.world.rules_content import current_content

WAIT_PER_FRAME_S = 0.02
"""A software renderer holds the interpreter while it draws, and would leave the thread no time."""


class NightWarmUp:
    """It only fills caches. Whatever it leaves out is loaded by the frame that first needs it."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._job: Future[None] | None = None

    def update(self) -> bool:
        """Call it once a frame. True once all is loaded. Raises the error of unreadable content."""
        job = self._job = self._job or self._executor.submit(_load)
        if not wait([job], WAIT_PER_FRAME_S).done:
            return False
        job.result()
        return True

    def close(self) -> None:
        """Waits for the thread to end."""
        self._executor.shutdown()


def _load() -> None:
    import_module("coven_rush.screens.night_opening")
    for read in (current_content, props, plants, floors):
        read()
