"""Every line that is shown in bots' nights, held to a separate statement of what it claims."""

import re
from functools import cache
from itertools import pairwise

import pytest
from support.advice_audit import CLAIMS, AdviceAudit
from support.objective_claims import OBJECTIVE_CLAIMS
from support.rules_scene import tuned
from support.shown_hint import sentences
from support.tour_claims import TOUR_CLAIMS

from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.game_setup import new_game
from coven_rush.ui.tutorial.hint import make_hint
from coven_rush.ui.tutorial.tips import FEEDBACK, TIPS

SHORT_NIGHT = (
    "island.areas=40",
    "boot.ring_s=15",
    "waves.interval_s=25",
    "waves.gatecrasher_delay_s=5",
    "waves.gatecrashers_per_wave=0.3",
    "waves.gatecrasher_head_start=8",
    "soundsystems.health=500",
    "legends.restless_s=15",
)
NIGHT_S = 170
NIGHTS = [
    ("rush", "champion", 1, False),
    ("rush", "novice", 2, True),
    ("rush", "drover", 3, False),
    ("classic", "skilled", 4, True),
    ("classic", "champion", 5, False),
]
on_each_night = pytest.mark.parametrize("night", NIGHTS, ids=lambda night: "-".join(night[:2]))
VERBS = {"Dodge", "Fetch", "Fly", "Follow", "Gather", "Get", "Go", "Hold", "Invite", "Keep"}
VERBS |= {"Lead", "Move", "Party", "Point", "Press", "Roam", "Save", "Step", "Take", "Wait"}


@cache
def audit_of(pace, bot, seed, teaching):
    headliner = ["headliners.waves=[5]"] if pace == "rush" else []
    game = new_game(seed, tuned(pace, *SHORT_NIGHT, *headliner), current_content())
    if bot == "drover":
        # So short a night would otherwise end before any legend stirred.
        scene_setup.banish_kin(game, game.legends[game.island.route[-1]])
    return AdviceAudit(game, teaching=teaching).play(bot, NIGHT_S)


def test_every_sentence_has_a_claim_and_every_claim_a_sentence():
    assert set(CLAIMS) == {*sentences(), "landing"}


@on_each_night
def test_every_line_shown_is_true_and_there_is_always_one(night):
    assert audit_of(*night).faults == []


def test_the_nights_meet_most_of_what_matters():
    checked = set().union(*(audit_of(*night).checked for night in NIGHTS))
    wanted = {"home", "drop", "win-back", "defend", "fetch-guard", "fetch-kin", "face-headliner"}
    assert wanted | {"post-guards", "invite-locals", "hurry", "use"} <= checked


@on_each_night
def test_the_line_does_not_flicker(night):
    """A line flickers if it gives way for less than a second, and comes back."""
    lines = audit_of(*night).lines
    spans = [(text, until - since) for (text, since), (_, until) in pairwise(lines)]
    triples = zip(spans, spans[1:], spans[2:], strict=False)
    flickers = [
        it for (before, _), it, (after, _) in triples if before == after and it[1] < steps_in(1)
    ]
    assert len(flickers) <= NIGHT_S / 60


@pytest.mark.parametrize("name", [*TIPS, *FEEDBACK.values(), "no-hurry", "shaken"])
def test_every_tip_is_true_of_the_rules(name):
    game = new_game(1, tuned("classic" if name == "enraged" else "rush"), current_content())
    audit = AdviceAudit(game, teaching=True)
    audit.check(make_hint(name))
    assert audit.faults == []


@pytest.mark.parametrize("key", sorted((OBJECTIVE_CLAIMS | TOUR_CLAIMS).keys() - {"landing"}))
def test_an_objective_starts_with_a_verb_and_is_short(key):
    """A key or an icon counts as two characters, as does a number, and a name as ten."""
    text = re.sub(r"\[.*?]|<.*?>|{(eaten|berries|wave)}", "##", sentences()[key].replace("*", ""))
    assert text.split()[0].rstrip(",") in VERBS
    assert len(re.sub(r"{.*?}", "#" * 10, text)) <= 56
