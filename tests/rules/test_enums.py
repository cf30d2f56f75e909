"""Saves hold each enum's numbers, so a new member goes last, where its place can mean nothing."""

import ast
from pathlib import Path

import pytest

import coven_rush
from coven_rush.rules.state.creature import Activity

PACKAGE = Path(coven_rush.__file__).parent
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def nodes_in(folder):
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path, node


def test_only_levels_are_compared_by_their_order():
    enums = {
        node.name
        for package in ("rules", "view")
        for _, node in nodes_in(PACKAGE / package)
        if isinstance(node, ast.ClassDef) and "IntEnum" in map(ast.unparse, node.bases)
    } - {"Level"}
    fields = {name.lower() for name in enums}

    def is_a_member(operand):
        return isinstance(operand, ast.Attribute) and (
            ast.unparse(operand.value) in enums
            or (operand.attr in fields and ast.unparse(operand.value) != "self")
        )

    ordered = [
        f"{path.name}: {ast.unparse(node)}"
        for path, node in nodes_in(PACKAGE)
        if isinstance(node, ast.Compare)
        and any(isinstance(operator, ORDERINGS) for operator in node.ops)
        and any(map(is_a_member, [node.left, *node.comparators]))
    ]
    assert {"Activity", "GatecrashKind", "HeadlinerStage", "Pose"} <= enums
    assert ordered == []


def creature_module_with_new_activity(flags=None):
    source = (PACKAGE / "rules/state/creature.py").read_text("utf-8")
    source = source.replace("    REVEL = ", f"    SPIT = {len(Activity)}\n    REVEL = ")
    if flags:
        row = f"    Activity.SPIT: {flags},\n"
        source = source.replace("    Activity.REST: ", f"{row}    Activity.REST: ")
    module = {"__name__": "creature"}
    exec(source, module)
    return module


def test_an_activity_with_no_flags_is_refused():
    with pytest.raises(KeyError, match="SPIT"):
        creature_module_with_new_activity()


def test_an_activity_that_is_added_last_is_what_its_flags_say(scene):
    module = creature_module_with_new_activity("ABOUT | ATTACKING")
    breed = next(iter(scene.game.breeds.values()))[0]
    creature = module["Creature"](0, breed, module["State"].WILD, 0, 0.0, 0.0)
    creature.activity = module["Activity"].SPIT
    assert (creature.about, creature.attacking, creature.leaving) == (True, True, False)


def test_activities_are_numbered_without_a_gap():
    assert sorted(Activity) == list(range(len(Activity)))
