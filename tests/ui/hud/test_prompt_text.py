"""The text of the *use* prompt and its warning."""

from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.ui.friends import friend_name
from coven_rush.ui.hud.prompt_text import use_prompt
from coven_rush.ui.rich_text import display_name


def test_she_is_warned_of_the_last_native_before_it_is_in_reach(scene):
    legend = scene.add_legend(kin=False)
    scene.add(scene.area.species, state=State.HAPPY, at=(8, 0))
    prompt, warning, _ = use_prompt(scene.game, scene.witch)
    assert (prompt, "last" in warning) == ("", True)
    scene.put_witch(6, 0)
    offer = f"[use] take the *young {display_name(scene.area.species)}* along"
    assert use_prompt(scene.game, scene.witch)[:2] == (offer, warning)
    scene.add_kin(legend)
    assert use_prompt(scene.game, scene.witch)[:2] == (offer, "")


def test_the_prompt_names_the_friend_that_she_would_put_down(scene):
    baby = friend_name(scene.game, scene.add("hare", Level.BABY, State.LEASHED))
    adult = friend_name(scene.game, scene.add("hare", Level.ADULT, State.LEASHED))
    assert use_prompt(scene.game, scene.witch).text == f"[use] put down *{adult}* the adult hare"
    scene.tap(Button.CYCLE)
    assert use_prompt(scene.game, scene.witch).text == f"[use] put down *{baby}* the baby hare"
