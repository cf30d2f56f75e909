"""The treehouse's booth, and the effects there as the witch casts the spell and DJs."""

from typing import Final

from coven_rush.content.art.party import party
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb, scale_colour
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import draw_ripple, moved
from coven_rush.view.scene_builder import SceneBuilder

SPELL = rgb("#ff9cb0")
SPELL_LAMP: Place = (0.0, -2.0, 2.0)
SPELL_STRENGTH: Final = 1.6
SPELL_REACH_M: Final = 16.0
SPELL_FADE_S: Final = 1.2


def draw_booth_effects(scene: SceneBuilder, frame: FrameContext, witch: Witch) -> None:
    """The spell gathers and bursts. Then sparkles, and later notes, rise as the witch DJs."""
    game, seconds, sparkles = frame.game, frame.seconds, party().sparkles
    if witch.phase is Phase.AT_DECKS and not game.party_over:
        booth = booth_place(game, scene.sprites, scene.scale)
        particles_of(sparkles.decks).draw_looping(scene, booth, seconds)
        if game.speakers:
            particles_of(sparkles.notes).draw_looping(scene, booth, seconds)

    # The clock starts with the cast.
    cast_s = game.tuning.boot.cast_s
    flown_s = frame.seconds_since(0) - cast_s
    if witch.phase is Phase.WAITING or flown_s > sparkles.spell.life_s:
        return
    booth = booth_place(game, scene.sprites, scene.scale)
    charge = smoothstep(flown_s, -cast_s - 0.5, 0.0) * smoothstep(flown_s, SPELL_FADE_S, 0.0)
    glow = scale_colour(SPELL, SPELL_STRENGTH * charge)
    scene.lights.add(moved(booth, SPELL_LAMP), glow, SPELL_REACH_M)
    if flown_s < 0:
        particles_of(sparkles.gathering).draw_looping(scene, booth, seconds, charge)
        return
    particles_of(sparkles.spell).draw_at_age(scene, booth, flown_s)
    if flown_s < SPELL_FADE_S:
        draw_ripple(scene, booth, SPELL_REACH_M, SPELL, flown_s / SPELL_FADE_S)


def booth_place(game: Game, sprites: SpriteRegistry, scale: int) -> Place:
    """Where the witch's feet are when she stands in the booth."""
    treehouse = game.island.treehouse
    sprite = sprites.sheet(sheet_keys.prop("treehouse", scale)).frame("back")
    right, down = sprites.anchors.get(sprite, {}).get("dj", (0, 0))
    return treehouse.x + right / scale, treehouse.y, -down / (scale * HEIGHT_SQUASH)
