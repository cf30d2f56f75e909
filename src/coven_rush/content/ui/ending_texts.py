"""The words of the Tour's ending."""

from functools import cache

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record


class EndingTexts(DataRecord):
    title: str
    help: str
    loading: str
    island_number: str
    everyone: str
    closing_title: str
    closing: str
    skip: str
    leave: str
    click: str


@cache
def ending_texts() -> EndingTexts:
    return read_record(DATA_FOLDER / "hud" / "ending.toml", EndingTexts)
