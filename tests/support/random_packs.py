"""Packs of seeded, in-range records: built-in ones with values redrawn from their schemas' ranges.

Each of `plant`, `floor` and the like returns a pack's files as tables, by their paths within it.
"""

import random
from functools import cache

import tomlkit
from msgspec import inspect

from coven_rush.content.art.composed_props import SetPiece
from coven_rush.content.art.creature_parts import KitPart
from coven_rush.content.art.floors import Floor, floor_stamps
from coven_rush.content.art.genomes import LEVELS, Attachment, CreatureForm
from coven_rush.content.art.plant_stamps import leaves
from coven_rush.content.art.plants import Plant
from coven_rush.content.art.prop_basics import MAX_MOTIF_PX
from coven_rush.content.art.prop_parts import AnyPart
from coven_rush.content.art.sigils import SIGIL_PX
from coven_rush.content.base_record import COLOUR_PATTERN
from coven_rush.content.loading import DATA_FOLDER, read_table
from coven_rush.content.world.areas import AreaType
from coven_rush.content.world.attacks import Attack
from coven_rush.content.world.buffs import Modifiers

NAME = "sample"
"""The name of the record that each pack adds."""
RATES = (0.05, 0.15, 0.4, 1.0)
"""The choices for the fraction of a record's values that are redrawn."""
USUAL_EXTRA_ITEMS = 3
MAX_DEPTH = 7
"""Past this, lists are as short as they may be, so that nested groups come to an end."""

type_info = cache(inspect.type_info)


@cache
def built_in(folder):
    return {path.stem: read_table(path) for path in sorted((DATA_FOLDER / folder).glob("*.toml"))}


@cache
def tables_in(folder):
    return {name: table for file in built_in(folder).values() for name, table in file.items()}


class Mutator:
    """Replaces some of a table's values with random ones that its schema allows."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.rate = self.rng.choice(RATES)
        self.names = {}
        """The names that a key may hold. Any other text is left as it was."""
        self.shrink = 1.0
        """Multiplies every length in metres that is drawn, as far as its range allows."""

    def pick(self, things):
        return self.rng.choice(list(things))

    def chance(self):
        return self.rng.random() < self.rate

    def mutated(self, table, schema, *, keep=()):
        changed = self._changed(table, type_info(schema), "", 0)
        return changed | {key: table[key] for key in keep if key in table}

    def drawn(self, schema):
        return self._drawn(type_info(schema), "", 0)

    def _changed(self, value, kind, key, depth):
        match kind:
            case inspect.UnionType():
                return self._changed(value, self._member_for(value, kind), key, depth)
            case inspect.StructType():
                table = dict(value)
                for field in kind.fields:
                    name = field.encode_name
                    if name in value:
                        table[name] = self._changed(value[name], field.type, name, depth + 1)
                    elif not field.required and self.chance():
                        table[name] = self._drawn(field.type, name, depth + 1)
                return {name: each for name, each in table.items() if each is not None}
            case inspect.TupleType():
                pairs = zip(value, kind.item_types, strict=True)
                return [self._changed(*pair, key, depth + 1) for pair in pairs]
            case inspect.CollectionType() if self.rng.random() > self.rate / 3:
                return [self._changed(each, kind.item_type, key, depth + 1) for each in value]
        drawn = self._drawn(kind, key, depth) if self.chance() else None
        return value if drawn is None else drawn

    def _member_for(self, value, union):
        members = [each for each in union.types if not isinstance(each, inspect.NoneType)]
        if len(members) == 1:
            return members[0]
        return next(each for each in members if value[each.tag_field] == each.tag)

    def _drawn(self, kind, key, depth):
        """None if no value can be made up, such as a name that leads nowhere."""
        match kind:
            case inspect.UnionType():
                return self._drawn(self.pick(kind.types), key, depth)
            case inspect.StructType():
                return self._drawn_table(kind, depth)
            case inspect.TupleType():
                return [self._drawn(each, key, depth + 1) for each in kind.item_types]
            case inspect.CollectionType():
                count = self._length(kind, depth)
                items = [self._drawn(kind.item_type, key, depth + 1) for _ in range(count)]
                return None if None in items else items
            case inspect.DictType():
                keys = [self._drawn(kind.key_type, key, depth) for _ in range(self._length(kind))]
                table = {each: self._drawn(kind.value_type, "", depth + 1) for each in keys}
                return None if None in table or None in table.values() else table
        return self._drawn_scalar(kind, key)

    def _drawn_table(self, kind, depth):
        table = {kind.tag_field: kind.tag} if kind.tag_field else {}
        for field in kind.fields:
            if field.required or self.rng.random() < 0.4:
                value = self._drawn(field.type, field.encode_name, depth + 1)
                if value is not None:
                    table[field.encode_name] = value
                elif field.required:
                    return None
        return table

    def _drawn_scalar(self, kind, key):
        match kind:
            case inspect.LiteralType():
                return self.pick(kind.values)
            case inspect.BoolType():
                return self.pick((True, False))
            case inspect.IntType() | inspect.FloatType():
                return self._number(kind, key)
            case inspect.StrType() if kind.pattern == COLOUR_PATTERN:
                return self.pick(("#000000", "#ffffff", f"#{self.rng.getrandbits(24):06x}"))
            case inspect.StrType() if key in ("near", "far"):
                return self.marks(self.pick((".", ".=-#+*")), self.pick((1, 3, kind.max_length)))
            case inspect.StrType() if key in self.names:
                return self.pick(self.names[key])
        return None

    def _number(self, kind, key):
        least, most = (-(10**17), 10**17) if kind.le is None else (kind.ge, kind.le)
        if key.endswith(("_m", "at", "through", "corners", "moorings")):
            least, most = max(least, least * self.shrink), max(least, most * self.shrink)
        nearest_zero = min(max(0, least), most)
        small = nearest_zero + (most - nearest_zero) * self.rng.random() ** 4
        number = self.pick((least, most, nearest_zero, small, self.rng.uniform(least, most)))
        return round(number) if isinstance(kind, inspect.IntType) else float(number)

    def _length(self, kind, depth=0):
        least = kind.min_length or 0
        if depth > MAX_DEPTH:
            return least
        if kind.max_length and self.rng.random() < 0.1 / (1 + depth):
            return kind.max_length
        return min(least + self.rng.randint(0, USUAL_EXTRA_ITEMS), kind.max_length or 10**6)

    def marks(self, marks, width, height=1):
        rows = ("".join(self.rng.choices(marks, k=width)) for _ in range(height))
        return "\n".join(rows)


def plant(mutator):
    mutator.names = {"leaf": leaves()}
    table = mutator.mutated(mutator.pick(built_in("plants").values()), Plant)
    shortest, tallest = sorted((table["shortest_m"], table["tallest_m"]))
    table |= {"shortest_m": min(shortest, 24.9), "tallest_m": max(tallest, 0.11)}
    if wood := table.get("wood"):
        wood["fork"] = min(wood["fork"], wood["leader"] - 1e-6)
    elif table.get("crown", {}).get("habit") not in (None, "blobs", "shelves"):
        table["wood"] = built_in("plants")["oak"]["wood"]
    return {f"plants/{NAME}": table}


def floor(mutator):
    mutator.names = {"stamp": floor_stamps()}
    return {f"floors/{NAME}": mutator.mutated(mutator.pick(built_in("floors").values()), Floor)}


def set_piece(mutator):
    paints = read_table(DATA_FOLDER / "props" / "paints.toml")
    keys = ("paint", "tint", "tints", "bank", "blossom", "leaves", "trim", "roof")
    mutator.names = dict.fromkeys(keys, paints) | {"motif": [NAME, *tables_in("props/motifs")]}
    # At their full range, nearly every set piece would reach too far and never be baked.
    mutator.shrink = mutator.pick((0.02, 0.1, 0.25))
    original = mutator.pick(built_in("set-pieces").values())
    table = mutator.mutated(original, SetPiece, keep=("paints", "motifs"))
    width, height = (mutator.pick((1, 7, MAX_MOTIF_PX)) for _ in range(2))
    rows = mutator.marks(".=-#+", width, height)
    own = {"rows": rows, "far_rows": rows, "flickers": True}
    return {f"set-pieces/{NAME}": table | {"motifs": table.get("motifs", {}) | {NAME: own}}}


def loose_parts(mutator):
    """A set piece of a few wholly random parts, which tries the rarer kinds more often."""
    files = set_piece(mutator)
    parts = [mutator.drawn(AnyPart) for _ in range(mutator.pick((1, 2, 3)))]
    files[f"set-pieces/{NAME}"]["parts"] = parts
    return files


def genome(mutator):
    """A genome and its kit parts, which are mutated too and replace the built-in ones."""
    original = mutator.pick(built_in("genomes").values())
    mutator.rate /= 3
    keep = ("plan", "palette", "parts", "overgrowth")
    table = mutator.mutated(original, CreatureForm, keep=keep)
    table["parts"] = [_mutated_attachment(mutator, attachment) for attachment in table["parts"]]
    for level in LEVELS:
        growth = {"growth": built_in("genomes/common")["growth"][level]["growth"]}
        grown = mutator.mutated(growth, CreatureForm)["growth"]
        table[level] = table.get(level, {}) | {"growth": grown}
    table = {key: value for key, value in table.items() if key != "growth"}
    worn = {
        attachment["part"]: tables_in("genomes/kit")[attachment["part"]]
        for attachment in table["parts"]
    }
    kit = {name: _kit_part(mutator, part) for name, part in worn.items()}
    return {f"genomes/{NAME}": table, f"genomes/kit/{NAME}": kit}


def _mutated_attachment(mutator, attachment):
    levels = attachment.get("levels", list(LEVELS))
    return mutator.mutated(attachment, Attachment) | {"levels": levels}


def _kit_part(mutator, original):
    part = mutator.mutated(original, KitPart) | {"socket": original["socket"]}
    part["kind"] = original.get("kind", "trim")
    part["pieces"] = [_valid_piece(piece) for piece in part.get("pieces", [])]
    return part


def _valid_piece(piece):
    """A kit piece, without the keys that its schema refuses in combination."""
    piece = dict(piece)
    if len(piece.get("corners", ())) < 3:
        piece |= {"corners": [], "joints": piece.get("joints") or [[0.0, 0.0, 0.0, 1.0]]}
    else:
        piece["joints"] = []
    for key, least_joints in (("curved", 3), ("tip", 2), ("facets", 2)):
        if len(piece["joints"]) < least_joints:
            piece.pop(key, None)
    return piece


def area(mutator):
    """An area, its attacks, and its species' sigil and buff. The species has a built-in body."""
    scenery = [*built_in("plants"), *built_in("props/forest")]
    keys = ("trees", "walls", "small", "big", "rim", "decorations", "margin", "afloat")
    mutator.names = dict.fromkeys(keys, scenery)
    mutator.names |= dict.fromkeys(("floor", "path"), built_in("floors"))
    mutator.names["set_piece"] = built_in("set-pieces")
    table = mutator.mutated(mutator.pick(built_in("areas").values()), AreaType)
    table["tour_only"] = False
    table["species"] |= {"name": NAME, "attack": "own", "legend_attack": "own-legend"}
    water = table["recipe"].get("water", {})
    if not (water.get("pond_m") and water.get("stream_m")):
        table["recipe"]["setting"] = "glade"
    mutator.names["look"] = read_table(DATA_FOLDER / "attack_looks.toml")
    known = read_table(DATA_FOLDER / "attacks.toml").values()
    attacks = {name: mutator.mutated(mutator.pick(known), Attack) for name in ("own", "own-legend")}
    sigil = {"neon": "#ffffff", "glyph": mutator.marks(mutator.pick((".", ".#o")), *[SIGIL_PX] * 2)}
    buff = {"name": "Gift", "says": "A gift", "gives": mutator.mutated({}, Modifiers)}
    species = built_in("genomes")["fox"] | {"sigil": sigil, "buff": buff}
    return {f"areas/{NAME}": table, f"genomes/{NAME}": species, "attacks": attacks}


def write_pack(folder, files):
    for name, table in files.items():
        path = folder / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(tomlkit.dumps(table), encoding="utf-8")
    return folder
