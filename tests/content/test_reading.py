"""Files as people really type them, and files that are no use at all."""

import os

import pytest

from coven_rush.content.errors import Mistake
from coven_rush.content.reading import read_record, to_record
from coven_rush.content.schema import Colour, Name, Record
from coven_rush.content.settings import Settings
from coven_rush.content.tuning import load_tuning

LONGEST_COMPLAINT = 200
SPOILT = {
    "lists in lists": ("pace = " + "[" * 100_000, "nested more than 32 deep"),
    "tables in tables": ("pace = " + "{a=" * 40 + "1" + "}" * 40, "nested more than 32 deep"),
    "an endless key": ("a." * 400_000 + "a = 1", "nested more than 32 deep"),
    "an endless heading": ("[" + '"a".' * 200_000 + "a]", "nested more than 32 deep"),
    "an endless number": ("version = " + "9" * 5000, "more than 18 digits"),
    "a huge number": ("[volume]\nmusic = 0x" + "f" * 5000, "volume.music must be a number"),
    "not a number": ("[look.hat]\nbrim = nan", "look.hat.brim must be a number"),
    "a long key": ("a" * 5000 + " = 1", "unknown key aaa"),
    "too large": ("#" * 1_000_001, "1 MB limit"),
    "no heading": ("music = 0.5", "Put it under [volume]."),
    "a quoted number": ('[volume]\nmusic = "0.5"', "from 0 to 1, with no quotes."),
    "a quoted switch": ('[display]\nfullscreen = "true"', "must be true or false"),
    "a decimal comma": ("[volume]\nmusic = 0,5", "The line is 'music = 0,5'."),
    "a no-break space": ("[volume]\nmusic =\u00a00.5", r"'music =\xa00.5'"),
    "a wrong choice": ('pace = "Rush"', "pace must be one of: 'classic', 'rush'."),
    "one key for a list": ('[keys]\nuse = "r"', "keys.use must be a list, in square brackets."),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("fault", SPOILT)
def test_a_spoilt_file_gets_one_short_line_with_its_cause(path, fault):
    text, cause = SPOILT[fault]
    path.write_text(text, encoding="utf-8")
    with pytest.raises(Mistake) as refusal:
        read_record(path, Settings)
    complaint = str(refusal.value)
    assert complaint.startswith(str(path))
    assert cause in complaint
    assert len(complaint) < len(str(path)) + LONGEST_COMPLAINT


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize(("make", "what"), [("mkdir", "a folder"), ("mkfifo", "a pipe")])
def test_what_is_not_a_file_is_refused_without_being_opened(path, make, what):
    getattr(os, make)(path)
    with pytest.raises(Mistake, match=what):
        load_tuning(file=path)


@pytest.mark.parametrize("value", ["[" * 5000, "9" * 5000], ids=["deep", "long"])
def test_a_flag_is_held_to_the_same_limits(value):
    with pytest.raises(Mistake, match="write a knob and a number"):
        load_tuning(settings=[f"waves.interval_s={value}"])


class Shrub(Record):
    name: Name
    berry: Colour | None = None


@pytest.mark.parametrize(
    ("table", "mend"),
    [
        ({}, "missing key name"),
        ({"name": "Gorse"}, "name must be a name in plain lower-case letters"),
        ({"name": "gorse", "berry": "red"}, "berry must be a colour in quotes"),
    ],
)
def test_a_packs_names_and_colours_are_explained_in_words(table, mend):
    with pytest.raises(Mistake, match=mend):
        to_record(table, Shrub, "gorse.toml")
