"""The prompts under the witch keep off a fight."""

import pytest
from support.hud_reader import IDLE, HudReader

from coven_rush.gfx.projection import Projection
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.ui.hud.element import HudLayout
from coven_rush.ui.hud.interaction_prompt import CALM_AFTER_S, InteractionPrompt


def drawn_after(seconds, prompt, hud_reader):
    scene, witch = hud_reader.scene, hud_reader.scene.witch
    for _ in range(round(seconds * 60)):
        scene.step()
        prompt.handle_events([], hud_reader.frame_context(), IDLE)
    projection = Projection(witch.x, witch.y, 10, hud_reader.canvas_size)
    height = hud_reader.canvas_size[1]
    prompt.draw(hud_reader.painter, hud_reader.frame_context(), HudLayout(projection, height))
    rows = hud_reader.painter.flush()["place"][:, 1]
    if not len(rows):
        return "nowhere"
    return "at the foot" if rows.min() > height - 25 else "under her"


@pytest.mark.parametrize(("parked", "in_a_fight"), [(False, "nowhere"), (True, "at the foot")])
def test_a_reminder_hides_and_an_offer_moves_until_the_fight_is_over(scene, parked, in_a_fight):
    hud_reader = HudReader(scene)
    prompt = InteractionPrompt(hud_reader.hud.tutorial)
    scene.add("hare", Level.BABY, State.LEASHED, at=(0, 0))
    if parked:
        scene.tap(Button.USE)
    assert drawn_after(1, prompt, hud_reader) == "under her"

    boar = scene.add("boar", state=State.ENRAGED, at=(12, 0))
    assert drawn_after(0.2, prompt, hud_reader) == in_a_fight

    boar.state = State.HAPPY
    assert drawn_after(CALM_AFTER_S - 0.5, prompt, hud_reader) == in_a_fight
    assert drawn_after(1, prompt, hud_reader) == "under her"


def test_distant_attacks_do_not_hide_the_reminder(scene):
    hud_reader = HudReader(scene)
    prompt = InteractionPrompt(hud_reader.hud.tutorial)
    scene.add("hare", Level.BABY, State.LEASHED, at=(0, 0))
    scene.add("wolf", state=State.HAPPY, at=(70, 0))
    boar = scene.add("boar", state=State.ENRAGED, at=(80, 0))
    drawn_after(0.1, prompt, hud_reader)
    scene.until(lambda: boar.attacking, within=5)
    assert drawn_after(1, prompt, hud_reader) == "under her"


def test_an_offer_goes_in_the_very_step_that_the_friend_leaves_her_reach(scene):
    hud_reader = HudReader(scene)
    prompt = InteractionPrompt(hud_reader.hud.tutorial)
    scene.add("hare", Level.YOUNG, State.LEASHED, at=(0, 0))
    friend = scene.add("boar", Level.YOUNG, State.HAPPY, at=(1, 0))
    scene.step()
    prompt.handle_events([], hud_reader.frame_context(), IDLE)
    assert "along" in prompt.prompt.text

    friend.put_at(friend.x + 20, friend.y)
    prompt.handle_events([], hud_reader.frame_context(), IDLE)
    assert "put down" in prompt.prompt.text
