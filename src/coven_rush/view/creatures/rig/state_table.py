"""A table of state that the rig carries from one frame to the next."""

import numpy as np

from coven_rush.gfx.rig_data import RecordArray
from coven_rush.gfx.sprite import Ints


class StateTable:
    """A record for each id, which is all zeros until it is written."""

    def __init__(self, layout: np.dtype[np.void]) -> None:
        self._records = np.zeros(0, layout)

    def read(self, ids: Ints) -> RecordArray:
        try:
            return self._records.take(ids)
        except IndexError:
            grown = np.zeros(2 * ids.max() + 1, self._records.dtype)
            grown[: len(self._records)] = self._records
            self._records = grown
            return grown.take(ids)

    def write(self, ids: Ints, records: RecordArray) -> None:
        self._records.put(ids, records)
