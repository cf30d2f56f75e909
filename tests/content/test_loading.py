"""Files as people really type them, and files that are no use at all."""

import gzip
import io
import os
import re
import zipfile

import pytest
from PIL import Image

from coven_rush.content.base_record import Colour, ContentName, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record, to_record
from coven_rush.content.packs import use_packs
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.icons import Icon
from coven_rush.content.ui.player_settings import Settings
from coven_rush.content.user_error import UserError
from coven_rush.storage.nights.container_format import RECORDING, SAVE

MAX_MESSAGE_CHARS = 200
BAD_FILES = {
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
    "curly quotes": ("pace = “rush”", "Put straight quotes round text."),
    "a wrong choice": ('pace = "Rush"', "pace must be one of: 'classic', 'rush'."),
    "one key for a list": ('[keys]\nuse = "r"', "keys.use must be a list, in square brackets."),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_gets_one_short_line_with_its_cause(path, fault):
    text, cause = BAD_FILES[fault]
    path.write_text(text, encoding="utf-8")
    with pytest.raises(UserError) as refusal:
        read_record(path, Settings)
    message = str(refusal.value)
    assert message.startswith(str(path))
    assert cause in message
    assert len(message) < len(str(path)) + MAX_MESSAGE_CHARS


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize(("make", "what"), [("mkdir", "a folder"), ("mkfifo", "a pipe")])
def test_what_is_not_a_file_is_refused_without_being_opened(path, make, what):
    getattr(os, make)(path)
    with pytest.raises(UserError, match=what):
        load_tuning(file=path)


@pytest.mark.parametrize("value", ["[" * 5000, "9" * 5000], ids=["deep", "long"])
def test_a_flag_is_held_to_the_same_limits(value):
    with pytest.raises(UserError, match="write a knob and a number"):
        load_tuning(settings=[f"waves.interval_s={value}"])


class Shrub(DataRecord):
    name: ContentName
    berry: Colour | None = None
    stripes: tuple[Colour, Colour] | None = None


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        ({}, "missing key name"),
        ({"name": "Gorse"}, "name must be a name in plain lower-case letters"),
        ({"name": "gorse", "berry": "red"}, "berry must be a colour in quotes"),
        ({"name": "gorse", "stripes": ["#ffffff", "red"]}, r"stripes\[1\] must be a colour"),
    ],
)
def test_a_packs_names_and_colours_are_explained_in_words(table, advice):
    with pytest.raises(UserError, match=advice):
        to_record(table, Shrub, "gorse.toml")


def test_a_tables_keys_are_explained_in_words():
    with pytest.raises(UserError, match="each key of inks must be one character"):
        to_record({"inks": {"ab": "#ffffff"}, "frames": "a"}, Icon, "star.toml")


def test_every_pattern_in_a_schema_comes_with_its_rule_in_words():
    bare = re.compile(r"Meta\([^)]*\bpattern=")
    sources = DATA_FOLDER.parents[1].rglob("*.py")
    modules = [path for path in sources if bare.search(path.read_text("utf-8"))]
    assert [path.name for path in modules] == ["base_record.py"], (
        "use base_record.pattern_constraint"
    )


def zipped(size):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("areas/moor.toml", "#" * size)
    return stream.getvalue()


def image_bytes(image_format):
    stream = io.BytesIO()
    Image.new("RGB", (2, 2)).save(stream, image_format)
    return stream.getvalue()


OTHER_KINDS = {
    "zip": (zipped(10), "a zip archive.*unpack it"),
    "large zip": (zipped(1_100_000), "a zip archive.*unpack it"),
    "gzip": (gzip.compress(b"pace = 1"), "an archive.*unpack it"),
    "save": (SAVE.header(), "a saved night"),
    "recording": (RECORDING.header(), "a recording"),
    "png": (image_bytes("PNG"), "a picture"),
    "jpeg": (image_bytes("JPEG"), "a picture"),
    "utf-16": ("[waves]".encode("utf-16"), "UTF-16 text.*Save it again as UTF-8"),
    "rich text": (rb"{\rtf1\ansi [waves]}", "rich text.*plain text"),
    "program": (b"\x7fELF\2\1\1\0", "a binary file"),
}


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_a_file_of_another_kind_is_called_what_it_is(path, kind):
    contents, cause = OTHER_KINDS[kind]
    path.write_bytes(contents)
    with pytest.raises(UserError, match=cause):
        load_tuning(file=path)
    with pytest.raises(UserError, match=cause):
        use_packs([path])


def test_a_missing_path_is_called_missing(path):
    with pytest.raises(UserError, match="there is no such file or folder"):
        load_tuning(file=path)


def test_a_toml_file_is_not_called_a_missing_pack(path):
    path.write_text("[waves]")
    with pytest.raises(UserError, match="a file, where a pack should be"):
        use_packs([path])


def test_a_pack_that_was_unpacked_into_another_folder_is_pointed_out(tmp_path):
    (tmp_path / "mine" / "areas").mkdir(parents=True)
    (tmp_path / "mine" / "areas" / "moor.toml").touch()
    with pytest.raises(UserError, match=r"further in\. Name .*mine\.$"):
        use_packs([tmp_path])
