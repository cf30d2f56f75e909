"""The step to format 4, which brought the drop, favours, headliners, openings and recovery."""

from operator import itemgetter

import msgspec

from coven_rush.content.loading import DATA_FOLDER, TomlTable, merge_tables, read_table
from coven_rush.content.world.attacks import attacks
from coven_rush.content.world.favours import favours
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.rules.clock import NEVER
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.snapshot.table_parser import parse_tables
from coven_rush.storage.decoded_night import (
    DecodedNight,
    FieldValue,
    add_fields,
    snapshot_holders,
    with_rows,
)

ADDED_KNOBS_FILE = DATA_FOLDER / "migrations" / "knobs-added-in-4.toml"

ADDED_FIELDS: dict[str, dict[str, FieldValue]] = {
    "witches": {
        "offers_made:i": 0,
        "chose_at:i": NEVER,
        "hype:d": 0.0,
        "dropped_at:i": NEVER,
        "landed_throw:i": 0,
        "landed_letters:i": 0,
    },
    "awake": {"barging:?": False},
    "letters": {"throw:i": 0},
    "soundsystems": {"besieged:?": False, "besieged_at:i": NEVER, "baby_home_at:i": NEVER},
    "gatecrashers": {"band:i": itemgetter("area"), "gate:i": itemgetter("origin"), "kind:b": 0},
    "intents": {"choice:b": 0},
}
"""By table. The modifiers gain a field for each of the `buff_caps` in the file of added knobs."""

PARTY = SnapshotTable("party", "party_level:i buzz:d favour_dice:i pattern_dice:i")
FRIENDS = SnapshotTable("friends", "creature:i")
EMPTY_TABLES = {
    "favours": "witch:i favour:i rank:b",
    "offers": "witch:i favour:i",
    "drops": "witch:i x:d y:d due_at:i strength:d follows:?",
    "headliners": (
        "creature:i stage:b stage_began_at:i next_at:i entered:? siege:i ruins:i phase:b meter:d "
        "meter_at_opening:d guard_damage:d routine:i routine_began_at:i cue:i repeats:i"
    ),
    "summoned": "headliner:i creature:i",
    "pattern_blows": "headliner:i pattern:i x:d y:d heading:d side:b ridden:? marked_at:i",
    "pattern_victims": "blow:i creature:i",
}

CLASSIC_FIGURES = {
    ("boot", "ring_s"): 300,
    ("waves", "interval_s"): 300,
    ("waves", "loss_penalty_s"): 60,
    ("waves", "gatecrashers_per_wave"): 0.4,
    ("waves", "gatecrasher_delay_s"): 20,
    ("waves", "gatecrasher_head_start"): 0,
    ("growth", "creatures_per_wave"): 0.5,
    ("soundsystems", "most_damage_per_s"): 50,
    ("legends", "siege_share"): 0.1,
}
"""Every knob in which the paces differed, up to format 3."""
FIRST_RUSH_FIGURES = CLASSIC_FIGURES | {
    ("boot", "ring_s"): 60,
    ("waves", "interval_s"): 60,
    ("waves", "loss_penalty_s"): 12,
    ("waves", "gatecrashers_per_wave"): 0.1,
}
LATER_RUSH_FIGURES = FIRST_RUSH_FIGURES | {
    ("waves", "gatecrashers_per_wave"): 0.21,
    ("waves", "gatecrasher_delay_s"): 12,
    ("waves", "gatecrasher_head_start"): 2,
    ("growth", "creatures_per_wave"): 0.35,
    ("soundsystems", "most_damage_per_s"): 80,
    ("legends", "siege_share"): 0.2,
}

# She is owed favours for the waves that she has played, or would meet a headliner with none.
WAVES_PER_OWED_LEVEL = 2
MOST_OWED_LEVELS = 10


def from_3_to_4(night: DecodedNight) -> None:
    added = read_table(ADDED_KNOBS_FILE)
    # A recording shows what happened, and nobody in it could drop or take a favour.
    gains_rush = night.progress is not None and _was_rush(night.header["tuning"])
    knobs = merge_tables(added["classic"], added["rush"]) if gains_rush else added["classic"]
    night.header["tuning"] = merge_tables(knobs, night.header["tuning"])
    night.header["fauna"] |= {"favours": {}, "acts": {}}
    for table, fields in ADDED_FIELDS.items():
        add_fields(night, table, fields)
    add_fields(night, "modifiers", {f"{name}:d": 0.0 for name in added["classic"]["buff_caps"]})
    _add_tables(night, owes_levels=gains_rush)
    if gains_rush:
        _raise_caps(night.header["tuning"]["buff_caps"], added["raised_caps"])
        _raise_buffs_to_quest_rank(night)


def add_shipped_content(night: DecodedNight) -> None:
    """Gives a night from before format 4 today's favours, acts and answers.

    They are in today's format, so this must come after the last step.
    """
    fauna, shipped = night.header["fauna"], attacks()
    fauna["favours"] = msgspec.to_builtins(favours())
    species = {each["name"] for each in fauna["species"]}
    acts = {name: act for name, act in headliner_acts().items() if name in species}
    fauna["acts"] = msgspec.to_builtins(acts)
    for name, attack in fauna["attacks"].items():
        if name in shipped:
            attack |= {"answer": shipped[name].answer, "opening_s": shipped[name].opening_s}


def _was_rush(tuning: TomlTable) -> bool:
    """A file names no pace, and a player may have set any knob. So the nearest pace is taken."""

    def matches(figures: dict[tuple[str, str], float]) -> int:
        return sum(tuning[table][knob] == figure for (table, knob), figure in figures.items())

    return max(matches(FIRST_RUSH_FIGURES), matches(LATER_RUSH_FIGURES)) > matches(CLASSIC_FIGURES)


def _add_tables(night: DecodedNight, *, owes_levels: bool) -> None:
    seed = night.header["island"]["seed"]
    dice = [random_stream(seed, stream).state for stream in ("favours", "patterns")]
    empty = [SnapshotTable(name, fields).encode([]) for name, fields in EMPTY_TABLES.items()]
    # Carried from one keyframe to the next, so that each friend keeps its name.
    friends: list[int] = []
    for holder in snapshot_holders(night):
        tables = parse_tables(holder["snapshot"])
        leashed = [row["id"] for row in tables["stacks"].rows() if not row["is_relic"]]
        leashed += [row["creature"] for row in tables["runes"].rows()]
        friends += sorted(set(leashed) - set(friends))
        waves = tables["night"].rows()[0]["waves"]
        level = min(waves // WAVES_PER_OWED_LEVEL, MOST_OWED_LEVELS) if owes_levels else 0
        holder["snapshot"] += PARTY.encode([PARTY.pack(level, 0.0, *dice)])
        holder["snapshot"] += FRIENDS.encode([FRIENDS.pack(id) for id in friends])
        holder["snapshot"] += b"".join(empty)


def _raise_caps(caps: TomlTable, raised: TomlTable) -> None:
    """Makes room for ranks. A cap that is not at its shipped figure is her own, and is kept."""
    for name, figure in raised["was"].items():
        if caps[name] == figure:
            caps[name] = raised["now"][name]


def _raise_buffs_to_quest_rank(night: DecodedNight) -> None:
    """A quest's buff is never offered as a favour, so it would otherwise stay at its first rank."""
    fauna, tuning = night.header["fauna"], night.header["tuning"]
    more_ranks, caps = tuning["favours"]["quest_rank"] - 1, tuning["buff_caps"]
    for holder in snapshot_holders(night):
        tables = parse_tables(holder["snapshot"])
        modifiers = tables["modifiers"].rows()
        for buff in tables["buffs"].rows():
            held, species = modifiers[buff["witch"]], fauna["species"][buff["species"]]["name"]
            for name, gift in fauna["buffs"][species]["gives"].items():
                held[name] = max(held[name], min(held[name] + gift * more_ranks, caps[name]))
        holder["snapshot"] = with_rows(holder["snapshot"], tables["modifiers"].table, modifiers)
