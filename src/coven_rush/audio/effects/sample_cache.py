"""Keeps takes ready ahead of need, so that a cue never waits for the synthesiser.

One thread calls `expect` and `take`, which make nothing, and another calls `restock`.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coven_rush.audio.dsp.samples import Samples, as_pcm, from_pcm
from coven_rush.audio.effects.effect_list import Item, everyday_items, lines_of
from coven_rush.audio.effects.effect_synthesis import take_of
from coven_rush.audio.key import Key
from coven_rush.audio.messages import MOST_TALKERS, Cue, Talker
from coven_rush.content.audio.sound_effects import effects


class Stocked(NamedTuple):
    key: Key
    take: int
    pcm: NDArray[np.int16]


class Shelf:
    def __init__(self, key: Key) -> None:
        self._key = key
        self._dice = Random(0)
        self._everyday = everyday_items()
        self._talkers: list[Talker] = []
        self._stock: dict[Item, Stocked] = {}
        self._cued: set[Item] = set()
        """Those that were missed, or should come in another take next time."""

    def expect(self, key: Key, company: Sequence[Talker]) -> None:
        """Those who have left the company are kept for as long as there is room."""
        self._key = key
        self._talkers = list(dict.fromkeys([*company, *self._talkers]))[:MOST_TALKERS]

    def take(self, cue: Cue) -> Samples | None:
        """None if it is not ready. After a change of key, the old take serves until the new."""
        item = Item(cue.effect, cue.steps, cue.talker)
        stocked = self._stock.get(item)
        if stocked is None or len(effects()[cue.effect].takes) > 1:
            self._cued.add(item)
        return None if stocked is None else from_pcm(stocked.pcm)

    def restock(self) -> bool:
        """Makes the take that is most needed, and says whether there was one to make."""
        lines = [line for talker in self._talkers for line in lines_of(talker)]
        wanted = self._everyday + lines
        for item in self._stock.keys() - wanted:
            del self._stock[item]
        cued = [item for item in wanted if item in self._cued]
        needs = [item for item in cued + wanted if not self._is_ready(item)] or cued
        if needs:
            self._make(needs[0])
        return bool(needs)

    def _is_ready(self, item: Item) -> bool:
        return item in self._stock and self._stock[item].key == self._key

    def _make(self, item: Item) -> None:
        key, last = self._key, self._stock.get(item)
        takes = range(len(effects()[item.effect].takes))
        others = [take for take in takes if last and take != last.take]
        take = self._dice.choice(others or takes)
        sound = take_of(item.effect, key, take, item.steps, item.talker and item.talker.voice)
        # A voice comes from one place, so one side of it will do.
        self._stock[item] = Stocked(key, take, as_pcm(sound[:1] if item.talker else sound))
        self._cued.discard(item)
