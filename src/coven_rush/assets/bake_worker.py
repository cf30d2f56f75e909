"""What runs in a worker process: one sheet at a time, from the cache or freshly baked."""

import time
from typing import NamedTuple

from coven_rush.assets import cache
from coven_rush.assets.generators import bake
from coven_rush.gfx.sprite import Sheet, SheetKey


class Baked(NamedTuple):
    sheet: Sheet
    took_s: float
    unsaved_because: str | None = None


def fetch(key: SheetKey) -> Baked:
    start_s = time.perf_counter()
    if cached := cache.load(key):
        return Baked(cached, time.perf_counter() - start_s)
    sheet = bake(key)
    took_s = time.perf_counter() - start_s
    try:
        cache.store(key, sheet)
    except OSError as error:
        return Baked(sheet, took_s, unsaved_because=error.strerror or str(error))
    return Baked(sheet, took_s)
