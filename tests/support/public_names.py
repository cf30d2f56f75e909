"""Every key and built-in name that players' files may use."""

from pathlib import Path

from msgspec import inspect

from coven_rush.content.art.composed_props import SetPiece
from coven_rush.content.art.creature_parts import KitPart
from coven_rush.content.art.floors import Floor, floor_stamps, floors
from coven_rush.content.art.genomes import CreatureForm, genomes
from coven_rush.content.art.plant_stamps import leaves
from coven_rush.content.art.plants import Plant, plants
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.sigils import SigilRecord
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.ui.key_names import KEYBOARD_AND_MOUSE_NAMES, PAD_NAMES
from coven_rush.content.ui.player_settings import Settings
from coven_rush.content.world.areas import AreaType
from coven_rush.content.world.attacks import Attack, attacks
from coven_rush.content.world.buffs import Buff

LIST = Path(__file__).with_suffix(".txt")
# By the name that the list gives each, which a rename in the code must not change.
SCHEMAS = {
    "Tuning": Tuning,
    "Settings": Settings,
    "AreaType": AreaType,
    "Form": CreatureForm,
    "Part": KitPart,
    "Sigil": SigilRecord,
    "Buff": Buff,
    "Attack": Attack,
    "Plant": Plant,
    "Floor": Floor,
    "SetPiece": SetPiece,
}


def keys_under(place, kind, seen):
    """A record that several keys lead to is listed under the first."""
    if isinstance(kind, inspect.StructType) and kind.cls not in seen:
        seen.add(kind.cls)
        place = f"{place}[{kind.tag}]" if kind.tag else place
        for field in kind.fields:
            yield f"{place}.{field.encode_name}"
            yield from keys_under(f"{place}.{field.encode_name}", field.type, seen)
    elif isinstance(kind, inspect.LiteralType):
        yield from (f"{place}={value}" for value in kind.values)
    else:
        within = [getattr(kind, name, None) for name in ("item_type", "value_type")]
        for each in (*filter(None, within), *getattr(kind, "types", ())):
            yield from keys_under(place, each, seen)


def offered():
    names = {
        "attack": attacks(),
        "floor": floors(),
        "floor stamp": floor_stamps(),
        "genome": genomes(),
        "key": [*KEYBOARD_AND_MOUSE_NAMES, *PAD_NAMES],
        "kit part": [part for genome in genomes().values() for part in genome.kit],
        "leaf": leaves(),
        "motif": props().motifs,
        "paint": props().paints,
        "plant": plants(),
        "prop": props().forest,
        "set piece": props().set_pieces,
    }
    keys = (keys_under(name, inspect.type_info(each), set()) for name, each in SCHEMAS.items())
    return set().union(*keys, (f"{what}: {name}" for what in names for name in names[what]))


def listed():
    return set(LIST.read_text(encoding="utf-8").splitlines())


def refresh():
    """Adds the new ones to the list, and takes none away."""
    LIST.write_text("".join(f"{line}\n" for line in sorted(listed() | offered())), encoding="utf-8")
