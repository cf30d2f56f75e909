"""The prompts under the witch fade, so that the warnings of attacks can be seen."""

import pytest
from support.hud_reader import IDLE, HudReader

from coven_rush.gfx.projection import Projection
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.ui.hud.element import HudLayout
from coven_rush.ui.hud.interaction_prompt import CALM_AFTER_S, IN_A_FIGHT_OPACITY, InteractionPrompt


def opacity_after(seconds, prompt, hud_reader):
    scene, witch = hud_reader.scene, hud_reader.scene.witch
    for _ in range(round(seconds * 60)):
        scene.step()
        prompt.handle_events([], hud_reader.frame_context(), IDLE)
    projection = Projection(witch.x, witch.y, 10, hud_reader.canvas_size)
    prompt.draw(
        hud_reader.painter,
        hud_reader.frame_context(),
        HudLayout(projection, free_bottom=hud_reader.canvas_size[1]),
    )
    return hud_reader.painter.flush()["opacity"].max(initial=0)


@pytest.mark.parametrize(("parked", "in_a_fight"), [(False, 0.0), (True, IN_A_FIGHT_OPACITY)])
def test_a_reminder_hides_and_an_offer_fades_until_the_fight_is_over(scene, parked, in_a_fight):
    prompt, hud_reader = InteractionPrompt(), HudReader(scene)
    scene.add("hare", Level.BABY, State.LEASHED, at=(0, 0))
    if parked:
        scene.tap(Button.USE)
    assert opacity_after(1, prompt, hud_reader) == 1

    boar = scene.add("boar", state=State.ENRAGED, at=(12, 0))
    scene.until(lambda: boar.attacking, within=5)
    assert opacity_after(0.2, prompt, hud_reader) == pytest.approx(in_a_fight)

    boar.x += 1000
    assert opacity_after(CALM_AFTER_S - 0.5, prompt, hud_reader) == pytest.approx(in_a_fight)
    assert opacity_after(1, prompt, hud_reader) == 1


def test_distant_attacks_do_not_hide_the_reminder(scene):
    prompt, hud_reader = InteractionPrompt(), HudReader(scene)
    scene.add("hare", Level.BABY, State.LEASHED, at=(0, 0))
    scene.add("wolf", state=State.HAPPY, at=(70, 0))
    boar = scene.add("boar", state=State.ENRAGED, at=(80, 0))
    opacity_after(0.1, prompt, hud_reader)
    scene.until(lambda: boar.attacking, within=5)
    assert opacity_after(1, prompt, hud_reader) == 1
