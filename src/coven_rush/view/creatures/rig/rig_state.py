"""What the rig remembers from one frame to the next."""

import numpy as np

from coven_rush.gfx.rig_data import Records
from coven_rush.gfx.sprite import Ints


class Memory:
    """A record for each number, which is all zeros until one is kept."""

    def __init__(self, layout: np.dtype[np.void]) -> None:
        self._records = np.zeros(0, layout)

    def recall(self, numbers: Ints) -> Records:
        try:
            return self._records.take(numbers)
        except IndexError:
            room = np.zeros(2 * numbers.max() + 1, self._records.dtype)
            room[: len(self._records)] = self._records
            self._records = room
            return room.take(numbers)

    def keep(self, numbers: Ints, records: Records) -> None:
        self._records.put(numbers, records)
