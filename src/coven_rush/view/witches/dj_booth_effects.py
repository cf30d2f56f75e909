"""The treehouse's booth, and the effects there as the witch casts the spell and DJs."""

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import light_batch
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import ParticleSystem
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import draw_ripple
from coven_rush.view.scene_builder import SceneBuilder

SPELL = rgb("#ff9cb0")
SPELL_LAMP = (0.0, -2.0, 2.0)
SPELL_STRENGTH = 1.6
SPELL_REACH_M = 16.0
SPELL_FADE_S = 1.2


def draw_booth_effects(
    scene: SceneBuilder, frame: FrameContext, witch: Witch, particles: ParticleSystem
) -> None:
    """The spell gathers and bursts. Then sparkles, and later notes, rise as the witch DJs."""
    game, seconds, sparkles = frame.game, frame.seconds, party().sparkles
    if witch.phase is Phase.AT_DECKS and not game.party_over:
        booth = booth_place(scene, frame)
        particles.draw_looping(sparkles.decks, booth, seconds)
        particles.draw_looping(sparkles.notes, booth, seconds, bool(game.speakers))

    # The clock starts with the cast.
    cast_s = game.tuning.boot.cast_s
    flown_s = frame.seconds_since(0) - cast_s
    if witch.phase is Phase.WAITING or flown_s > sparkles.spell.life_s:
        return
    booth = booth_place(scene, frame)
    charge = smoothstep(flown_s, -cast_s - 0.5, 0.0) * smoothstep(flown_s, SPELL_FADE_S, 0.0)
    glow = scale_colour(SPELL, SPELL_STRENGTH * charge)
    scene.lights.append(light_batch(booth + SPELL_LAMP, glow, SPELL_REACH_M))
    if flown_s < 0:
        particles.draw_looping(sparkles.gathering, booth, seconds, charge)
        return
    particles.draw_at_age(sparkles.spell, booth, flown_s)
    if flown_s < SPELL_FADE_S:
        draw_ripple(scene, booth, SPELL_REACH_M, SPELL, flown_s / SPELL_FADE_S)


def booth_place(scene: SceneBuilder, frame: FrameContext) -> Floats:
    """Where the witch's feet are when she stands in the booth."""
    treehouse = frame.game.island.treehouse
    right, down = np.nan_to_num(scene.sprites.anchor("dj", scene.prop("treehouse", "back")))
    height = -down / (scene.scale * HEIGHT_SQUASH)
    return np.array([treehouse.x + right / scene.scale, treehouse.y, height])
