from typing import get_args

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from coven_rush.content import validation
from coven_rush.content.art.particle_bursts import Burst
from coven_rush.content.loading import merge_tables, to_record
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.user_error import UserError
from coven_rush.content.world.area_recipes import AreaRecipe, TreePattern
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.buffs import Modifiers
from coven_rush.content.world.favours import Favour


@pytest.mark.parametrize(
    ("loader", "missing", "message"),
    [
        ("buffs", "badger", "genomes/badger.toml: buff: a species needs one"),
        ("attacks", "legend-beam", "there is no attack called legend-beam"),
    ],
)
def test_a_species_needs_a_buff_and_a_legend_attack(monkeypatch, loader, missing, message):
    lacking = {name: it for name, it in getattr(validation, loader)().items() if name != missing}
    monkeypatch.setattr(validation, loader, lambda: lacking)
    with pytest.raises(UserError, match=message):
        validation.validate_content()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"floor": "mos"}, r"moor.toml: recipe.floor: .* mos\. Did you mean moss"),
        ({"path": "gravle"}, r"moor.toml: recipe.path: .* Did you mean gravel"),
        ({"flora": {"trees": ["oka"]}}, r"moor.toml: recipe.flora.trees: .* Did you mean oak"),
        ({"big": ["bolder"]}, r"moor.toml: recipe.big: .* Did you mean boulder"),
        ({"rim": {"bone": 1}}, r"moor.toml: recipe.rim: .* Did you mean bones"),
        ({"set_piece": "jety"}, r"moor.toml: recipe.set_piece: .* Did you mean jetty"),
        ({"setting": "pond"}, r"moor.toml: .* needs a water.pond_m"),
        ({"setting": "spring"}, r"moor.toml: .* needs a water.stream_m"),
    ],
)
def test_a_wrong_recipe_is_refused_with_its_file_key_and_advice(change, message):
    table = merge_tables(to_builtins(area_types()["moor"].recipe), change)
    with pytest.raises(UserError, match=message):
        validation.check_recipe("moor.toml", to_record(table, AreaRecipe, "moor.toml"))


def test_a_burst_within_a_burst_needs_an_icon_too(monkeypatch):
    nested = {"hit": Burst(also=(Burst(icon="sparc"),))}
    monkeypatch.setattr(validation, "bursts", lambda: nested)
    with pytest.raises(UserError, match=r"bursts\.toml: .* sparc\. Did you mean spark"):
        validation.validate_content()


def test_the_areas_use_every_layout_and_share_no_set_piece():
    recipes = [area.recipe for area in area_types().values()]
    assert {recipe.layout.pattern for recipe in recipes} == set(get_args(TreePattern))
    assert len({recipe.set_piece for recipe in recipes} - {None}) == len(recipes)


GIFT = Modifiers(hype_gain=0.1)


@pytest.mark.parametrize(
    ("name", "favour", "message"),
    [
        ("wolf", Favour("Wolf", "Howls", "drop", GIFT), "wolf: a species' buff has this name"),
        ("idle", Favour("Idle", "Rests", "drop"), r"idle\.gives: .* never offered"),
        (
            "pair",
            Favour("Pair", "Sings", "duet", GIFT, parents=("wolf", "reverbe")),
            r"pair\.parents: .* reverbe\. Did you mean reverb",
        ),
        (
            "pair",
            Favour("Pair", "Sings", "duet", GIFT, parents=("wolf", "picnic")),
            r"pair\.parents: there is no favour or buff called picnic",
        ),
    ],
)
def test_a_wrong_favour_is_refused_by_name(monkeypatch, name, favour, message):
    more = validation.favours() | {name: favour}
    monkeypatch.setattr(validation, "favours", lambda: more)
    with pytest.raises(UserError, match=rf"favours\.toml: {message}"):
        validation.validate_content()


def test_a_headliner_needs_a_species(monkeypatch):
    misspelt = {"wolv": validation.headliner_acts()["wolf"]}
    monkeypatch.setattr(validation, "headliner_acts", lambda: misspelt)
    with pytest.raises(UserError, match=r"headliners/wolv\.toml: .* Did you mean wolf"):
        validation.validate_content()


@pytest.mark.parametrize(
    ("loader", "name", "change", "message"),
    [
        ("feats", "open-house", {"prize": Prize("hat", "antler")}, "Did you mean antlers"),
        ("feats", "open-house", {"prize": Prize("favour", "reverb")}, "no prize favour called"),
        ("house_rules", "two-hits", {"scales": {"hit.count": 0.5}}, "Did you mean hits.count"),
        ("charms", "honey-pot", {"scales": {"drop.enabled": 2}}, "no knob called drop.enabled"),
    ],
)
def test_a_wrong_prize_or_scaled_knob_is_refused_by_name(
    monkeypatch, loader, name, change, message
):
    records = getattr(validation, loader)()
    wrong = records | {name: replace(records[name], **change)}
    monkeypatch.setattr(validation, loader, lambda: wrong)
    with pytest.raises(UserError, match=rf"{loader}\.toml: {name}: .*{message}"):
        validation.validate_content()
