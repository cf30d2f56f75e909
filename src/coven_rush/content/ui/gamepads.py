"""What is printed on each make of pad, and how a pad rumbles."""

import re
from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record


class PadModel(DataRecord):
    """The button labels of a make of pad, known by its vendor or by a word in its name."""

    labels: dict[str, str]
    words: frozenset[str]
    vendors: tuple[int, ...] = ()


class Rumble(DataRecord):
    low: Fraction
    high: Fraction
    length_s: Annotated[float, Meta(gt=0, le=2)]


class PadData(DataRecord):
    labels: dict[str, str]
    models: tuple[PadModel, ...]
    rumbles: dict[str, Rumble]

    def labels_for(self, vendor: int, name: str) -> dict[str, str]:
        """The button labels of a pad with this USB vendor id and product name."""
        words = re.findall(r"\w+", name.lower())
        labels = dict(self.labels)
        for model in self.models:
            if vendor in model.vendors or model.words.intersection(words):
                labels |= model.labels
        return labels


@cache
def pad_data() -> PadData:
    return read_record(DATA_FOLDER / "pads.toml", PadData)
