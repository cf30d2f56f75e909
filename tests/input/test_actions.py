"""The table of actions, and all that derives from it."""

import json
import shutil
import subprocess
import sys

import pytest

from coven_rush.content.loading import DATA_FOLDER, to_record
from coven_rush.content.ui.actions import actions_by_control, input_actions, read_actions
from coven_rush.content.ui.player_settings import Settings
from coven_rush.content.user_error import UserError
from coven_rush.input.action_lookup_tables import resolve_actions
from coven_rush.input.binding_lookup import RESERVED_KEYS
from coven_rush.input.control_prompt_labels import FIXED_KEYBOARD_NAMES, control_names, plain_labels
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES

NEW_ROW = """
[cast]
label = "Cast the spell"
button = "CAST"
keys = ["k"]
pad = ["left-stick"]
"""
TRY_NEW_ROW = """
import json
from unittest.mock import create_autospec

from coven_rush.content.loading import to_record
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.player_settings import Settings
from coven_rush.input.binding_lookup import buttons_of
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES
from coven_rush.rules.intent import Button
from coven_rush.ui.menus.key_binding_page import binding_rows
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.menus.pause import ControlsList
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.menu_row import Rect

older = to_record({"keys": {"use": ["r"]}, "pad": {"use": ["east"]}}, Settings, "settings.toml")
pages = [binding_rows(device, PageStack(), Preferences(older)) for device in ("keys", "pad")]
painter = create_autospec(Painter, instance=True)
ControlsList(load_tuning()).draw(painter, Rect(0, 0, 200, 200), DEFAULT_CONTROL_NAMES)
print(json.dumps({
    "casts": [buttons_of({key}, older) & Button.CAST > 0 for key in ("k", "left-stick", "r")],
    "pages": [rows[-2].label for rows in pages],
    "pause": [painter.text.call_args.args[0], DEFAULT_CONTROL_NAMES["cast"]],
}))
"""


def test_one_new_row_reaches_older_settings_the_buttons_and_the_menus(tmp_path):
    package = shutil.copytree(DATA_FOLDER.parents[1], tmp_path / "coven_rush")
    with (package / "content/data/actions.toml").open("a", encoding="utf-8") as table:
        table.write(NEW_ROW)
    # Python looks in the working folder first, so it imports the copy.
    output = subprocess.check_output([sys.executable, "-c", TRY_NEW_ROW], cwd=tmp_path)
    assert json.loads(output) == {
        "casts": [True, True, False],
        "pages": ["Cast the spell", "Cast the spell"],
        "pause": ["Cast the spell", "K"],
    }


def test_no_default_is_shared_or_reserved():
    defaults = [key for action in input_actions().values() for key in (*action.keys, *action.pad)]
    assert sorted(defaults) == sorted(set(defaults) - RESERVED_KEYS)


def test_no_control_has_the_name_of_a_fixed_one():
    assert not actions_by_control().keys() & {*FIXED_KEYBOARD_NAMES, "shoulders"}


def test_a_group_is_named_as_one_control():
    assert (DEFAULT_CONTROL_NAMES["move"], DEFAULT_CONTROL_NAMES["zoom"]) == ("W A S D", "wheel")
    settings = to_record({"keys": {"zoom_in": ["i"], "zoom_out": []}}, Settings, "settings.toml")
    labels = plain_labels() | {"shoulders": "L R"}
    assert control_names(settings, labels, on_pad=False, mouse_used=True)["zoom"] == "I, (unbound)"
    on_pad = control_names(settings, labels, on_pad=True, mouse_used=True)
    assert (on_pad["move"], on_pad["zoom"]) == ("left stick", "d-pad")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"keys": {"blnk": ["b"]}}, r"unknown key keys.blnk. Did you mean blink\?"),
        ({"pad": {"hury": ["east"]}}, r"unknown key pad.hury. Did you mean hurry\?"),
        ({"pad": {"north": ["dpad-up"]}}, "unknown key pad.north"),
    ],
)
def test_the_settings_refuse_an_action_that_the_device_does_not_have(table, message):
    with pytest.raises(UserError, match=message):
        to_record(table, Settings, "settings.toml")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("keys = []", "give it exactly one of"),
        ('keys = []\nbutton = "USE"\ngesture = "MAP"', "give it exactly one of"),
        ('keys = ["spce"]\nbutton = "USE"', "keys: nothing is called spce. Did you mean space"),
        ('keys = []\npad = ["e"]\nbutton = "USE"', "pad: nothing is called e"),
        ('keys = []\npad = ["east"]\ndirection = [1, 0]', "a pad flies by its left stick"),
    ],
)
def test_a_faulty_row_is_refused_by_name(tmp_path, row, message):
    path = tmp_path / "actions.toml"
    path.write_text(f'[wave]\nlabel = "Wave"\n{row}', encoding="utf-8")
    with pytest.raises(UserError, match=f"actions.toml: wave: {message}"):
        read_actions(path)


def test_a_row_that_names_an_unknown_button_is_offered_the_nearest():
    with pytest.raises(UserError, match=r"throw: there is no button called THROW.*mean THROWN\?"):
        resolve_actions("button", {"THROWN": 2})
