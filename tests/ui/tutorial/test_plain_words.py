"""That the HUD uses none of the game's own words before it has explained them."""

import ast
import re
from pathlib import Path

import pytest
from support.rules_scene import RulesScene
from support.shown_hint import sentences

import coven_rush.ui.hud
from coven_rush.content.ui.hud_text_and_colours import forecast_texts, lessons, news_texts
from coven_rush.content.ui.player_settings import Settings
from coven_rush.rules.intent import Button
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.tutorial.hint_selection import Tutorial

NEVER_USED = (
    *("sigil", "rune", "pulse", "ley line", "stack", "posse", "kin", "leash"),
    *("gatecrasher", "headliner", "buff", "buzz", "entranced", "boot"),
)
"""A plain word does as well as any of these."""
EXPLAINED_BY = {
    "hype": {"lesson hype"},
    "bass drop": {"lesson hype"},
    "legend": {"lesson quests"},
    "relic": {
        "lesson relics",
        "lesson take-relic/way",
        "[use] take the *relic*, a gift for a giant",
    },
    "soundsystem": {"news wave"},
}
"""Each of these texts picks its word out in gold, and says what it means."""
USED_AFTERWARDS = {
    # The explanation comes up with it, as the last test shows.
    "hype": {"More hype!"},
    # She must have taken one.
    "relic": {"lesson relic-ends-dream", "[use] put down the relic", "[use] give the relic"},
    # A wave must have made one.
    "soundsystem": {
        "news siege_broken_mending",
        "news soundsystem_lost",
        "news dawn",
        "news grey_dawn",
    },
}


def sentences_in_code():
    """A string that has a space, and starts as a sentence or with a key or an icon does."""
    for path in Path(coven_rush.ui.hud.__file__).parent.glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        for node in nodes:
            text = node.value if isinstance(node, ast.Constant) and node not in docstrings else ""
            if isinstance(text, str) and re.match(r"[A-Z\[<> *].* ", text):
                yield text


def hud_texts():
    texts = {text: text for text in sentences_in_code()}
    texts |= {f"lesson {key}": text for key, text in sentences().items()}
    for name, lesson in lessons().items():
        texts[f"lesson {name}, otherwise"] = f"{lesson.landing} {lesson.unaimed}"
    texts |= {f"news {name}": f"{it.headline} {it.detail}" for name, it in news_texts().items()}
    return texts | {f"forecast {name}": text for name, text in forecast_texts().reasons.items()}


def texts_that_use(word):
    without_markup = {
        name: re.sub(r"\[.*?]|<.*?>|{.*?}", "", it) for name, it in hud_texts().items()
    }
    pattern = re.compile(rf"\b{word}(s|es|ed)?\b", re.IGNORECASE)
    return {name for name, text in without_markup.items() if pattern.search(text)}


@pytest.mark.parametrize("word", NEVER_USED)
def test_a_word_that_a_plain_one_can_replace_is_not_used(word):
    assert texts_that_use(word) == set()


@pytest.mark.parametrize("word", EXPLAINED_BY)
def test_any_other_word_is_used_only_where_it_is_explained_or_afterwards(word):
    assert texts_that_use(word) == EXPLAINED_BY[word] | USED_AFTERWARDS.get(word, set())
    assert all(f"*{word}*" in hud_texts()[name] for name in EXPLAINED_BY[word])


@pytest.mark.parametrize(("taught", "explained"), [((), True), (("hype",), False)])
def test_hype_is_explained_when_she_first_tries_to_drop_without_it(taught, explained):
    scene, preferences = RulesScene(pace="rush"), Preferences(Settings(taught=taught))
    tutorial = Tutorial(preferences, KnownDreams(), StoneForecasts(), teaching=True)
    scene.tap(Button.DROP)
    tutorial.handle_events(scene.events, scene.game, scene.witch)
    assert (tutorial.hint.name == "hype") == explained
