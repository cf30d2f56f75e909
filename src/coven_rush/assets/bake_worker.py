"""What runs in a worker process: sheets, from the cache or freshly baked."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from coven_rush.assets import sheet_cache
from coven_rush.assets.generators import bake
from coven_rush.gfx.sprite import Sheet, SheetKey


class BakeResult(NamedTuple):
    sheet: Sheet
    duration_s: float
    cache_error: str | None = None


def fetch_all(keys: Sequence[SheetKey]) -> dict[SheetKey, BakeResult]:
    return {key: fetch(key) for key in keys}


def fetch(key: SheetKey) -> BakeResult:
    start_s = time.perf_counter()
    if cached := sheet_cache.load(key):
        return BakeResult(cached, time.perf_counter() - start_s)
    sheet = bake(key)
    duration_s = time.perf_counter() - start_s
    try:
        sheet_cache.store(key, sheet)
    except OSError as error:
        return BakeResult(sheet, duration_s, cache_error=error.strerror or str(error))
    return BakeResult(sheet, duration_s)
