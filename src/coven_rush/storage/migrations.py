"""Converts older saves and recordings to today's format as they load.

Each step takes decoded data from one version to the next. Steps spell out their own figures and
fields, since those of the game may change again. docs/formats.md describes the versions.
"""

import struct
from collections.abc import Callable
from copy import deepcopy

from coven_rush.content.loading import DATA_FOLDER, TomlTable, merge_tables, read_table
from coven_rush.content.user_error import UserError
from coven_rush.rules.snapshot.game_snapshot import fingerprint_of
from coven_rush.storage.decoded_night import DecodedNight, add_fields, tunings
from coven_rush.storage.migration_to_4 import add_shipped_content, from_3_to_4

KNOBS_ADDED_IN_2: TomlTable = {
    "afterparty": {"slows_time": False},
    "buffs": {"backward_cone_deg": 90.0},
    "dawn": {"respite_share": 1.0},
    "fights": {"bystander_share": 0.3},
    "growth": {"newborn_levels": ["baby", "young", "adult"]},
    "island": {"home_relic_inset_m": 12.0},
    "leash": {"body_reach_share": 0.6, "crowded_out_m": 40.0},
    "legends": {"easy_dream_areas": 3, "siege_share": 0.1},
    "soundsystems": {"most_damage_per_s": 50.0},
    "waves": {"gatecrasher_head_start": 0},
}
"""These have Classic's figures, since a file does not name its pace."""

VERSION_1_RULES = {
    ("afterparty", "slows_time"): True,
    ("buffs", "backward_cone_deg"): 0.0,
    ("dawn", "respite_share"): 0.0,
    ("leash", "body_reach_share"): 0.0,
    ("leash", "crowded_out_m"): 0.0,
    ("soundsystems", "most_damage_per_s"): 1_000_000.0,
}
"""What version 2 stored for a night that began in version 1, to switch its new rules off."""

FAVOUR_FIGURES_IN_6: TomlTable = {
    "buff_caps": {"lifted_weight": 6.0},
    "favour_effects": {"laser_damage_per_s": 0.5},
}
"""All in which an earlier Classic night differs from format 6's. Only favours use them."""


def _from_1_to_2(night: DecodedNight) -> None:
    # A copy, since the merged tuning may share a table with it, and later steps change that.
    night.header["tuning"] = merge_tables(deepcopy(KNOBS_ADDED_IN_2), night.header["tuning"])
    if night.progress is not None:
        night.progress["dreams_seen"] = []


def _from_2_to_3(night: DecodedNight) -> None:
    tuning = night.header["tuning"]
    # Only all of these figures together mark a night that began in version 1. Any fewer are a
    # player's own tuning, and are kept.
    if all(tuning[table][knob] == value for (table, knob), value in VERSION_1_RULES.items()):
        for table, knob in VERSION_1_RULES:
            tuning[table][knob] = KNOBS_ADDED_IN_2[table][knob]
    for knobs in tunings(night):
        knobs.get("afterparty", {}).pop("slows_time", None)


def _from_4_to_5(night: DecodedNight) -> None:
    # On Rush too, since the night keeps the gatecrashers that were tuned against such letters.
    night.header["tuning"]["letters"]["wild_factor"] = 1.0
    night.header["tuning"]["buffs"]["copy_share"] = 1.0
    add_fields(night, "letters", {"worth:d": 1.0})


def _from_5_to_6(night: DecodedNight) -> None:
    night.header["tour"] = None
    if (progress := night.progress) is not None:
        # Not a random id, or the night would be credited anew each time that this file is opened.
        tally = {"id": fingerprint_of(progress["still"]["snapshot"]), "is_older": True}
        progress["tally"] = None if progress["bookmark"] else tally
    night.header["island"]["lakes"] = []
    added = read_table(DATA_FOLDER / "migrations" / "knobs-added-in-6.toml")
    if not night.header["tuning"]["favours"]["enabled"]:
        # It plays just the same, and is then known for Classic, which earns prizes.
        added = merge_tables(added, FAVOUR_FIGURES_IN_6)
    night.header["tuning"] = merge_tables(night.header["tuning"], added)


def _from_6_to_7(night: DecodedNight) -> None:
    night.header["island"] |= {
        "frozen": False,
        "vents": [],
        "coast": None,
        "shore": "sand",
        "second_departure": [],
    }
    night.header["fauna"]["support_acts"] = []
    added = read_table(DATA_FOLDER / "migrations" / "knobs-added-in-7.toml")
    night.header["tuning"] = merge_tables(night.header["tuning"], added)


STEPS: list[Callable[[DecodedNight], None]] = [
    _from_1_to_2,
    _from_2_to_3,
    from_3_to_4,
    _from_4_to_5,
    _from_5_to_6,
    _from_6_to_7,
]
FIRST_VERSION = 1
FIRST_VERSION_WITH_FAVOURS = 4
NIGHT_VERSION = FIRST_VERSION + len(STEPS)
"""The format version of the saves and recordings that are written today."""


def migrate(night: DecodedNight, version: int) -> None:
    """Converts `night` in place. Raises a UserError if it is not laid out as `version` was.

    The error's text is a clause, which the caller puts after the file's name.
    """
    if version < FIRST_VERSION:
        raise UserError(f"there is no format {version}")
    try:
        for step in STEPS[version - FIRST_VERSION :]:
            step(night)
        if version < FIRST_VERSION_WITH_FAVOURS:
            add_shipped_content(night)
    except KeyError as error:
        raise UserError(f"it lacks {error}") from error
    except (AttributeError, IndexError, TypeError, struct.error) as error:
        raise UserError(f"it is not laid out as format {version} ({error})") from error
