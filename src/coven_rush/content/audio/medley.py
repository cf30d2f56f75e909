"""The medley that ends the Tour. `data/music/medley.toml` explains the keys."""

from functools import cache

from coven_rush.content.audio.harmony import MUSIC_FOLDER, Pentatonic, Pitch, Signature
from coven_rush.content.audio.instruments import Seconds
from coven_rush.content.audio.music import MusicSection, Tempo
from coven_rush.content.audio.music_styles import BusStyle
from coven_rush.content.base_record import ContentName, DataRecord
from coven_rush.content.loading import read_record


class MedleyFinale(MusicSection, kw_only=True):
    style: ContentName
    """The style whose mode it is in."""
    bpm: Tempo
    tune: Signature


class Medley(DataRecord):
    root: Pitch
    effect_degrees: Pentatonic
    count_in: ContentName
    turn: ContentName
    longest_turn_s: Seconds
    bus: BusStyle
    finale: MedleyFinale


@cache
def medley() -> Medley:
    return read_record(MUSIC_FOLDER / "medley.toml", Medley)
