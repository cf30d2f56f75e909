"""The words of the sea chart."""

from functools import cache

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record


class SeaChartTexts(DataRecord):
    words: dict[str, str]
    key_hints: dict[str, str]
    """For the keys and the pad alike."""
    pointer_hints: dict[str, str]


@cache
def sea_chart_texts() -> SeaChartTexts:
    return read_record(DATA_FOLDER / "hud" / "sea_chart.toml", SeaChartTexts)


def chart_words(key: str, **fields: object) -> str:
    return sea_chart_texts().words[key].format(**fields)
