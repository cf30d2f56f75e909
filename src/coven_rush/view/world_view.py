"""Everything on the island as it is shown, which all the viewports of one game share."""

from dataclasses import replace
from typing import Final

from coven_rush.content.art.party import party
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.view.creatures.attack_zones import draw_attacks
from coven_rush.view.creatures.creature_sprites import CreatureView
from coven_rush.view.creatures.crowd_spread import CrowdSpread
from coven_rush.view.creatures.headliners.presence import draw_headliners
from coven_rush.view.creatures.legend_circles import draw_legend
from coven_rush.view.creatures.opening_marks import draw_openings
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.creatures.status_icons import draw_status_icons
from coven_rush.view.creatures.wakes import draw_wake
from coven_rush.view.drops.dancers import draw_dancers
from coven_rush.view.drops.hype import HypeView
from coven_rush.view.drops.rings import draw_drops
from coven_rush.view.effects.event_effects import EventEffects
from coven_rush.view.effects.fireflies import draw_fireflies
from coven_rush.view.effects.lightning import draw_lightning_bolt
from coven_rush.view.effects.projectiles import draw_projectiles
from coven_rush.view.favours.favours_at_work import draw_favours
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.dawn_fireworks import draw_fireworks
from coven_rush.view.party.fights_at_venues import VenueFights
from coven_rush.view.party.home import HomeView
from coven_rush.view.party.ley_line import LeyLineView
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.party.runestones import RunestoneView
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.slow_motion_clock import WorldClock
from coven_rush.view.terrain.chunk_streamer import chunk_cache_for
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.terrain_view import TerrainView
from coven_rush.view.twists.skids import draw_skids
from coven_rush.view.twists.vents import draw_vents
from coven_rush.view.twists.wind_streaks import draw_gust
from coven_rush.view.weather import night_weather
from coven_rush.view.witches.relics import draw_relics
from coven_rush.view.witches.runes import draw_own_sigil, draw_placed_runes
from coven_rush.view.witches.sigil_stack import SigilStackView
from coven_rush.view.witches.witch_animation import WitchAnimation
from coven_rush.view.witches.witch_marker import WitchMarker
from coven_rush.view.witches.witch_sprites import WitchSprites

WITCH_REACH_M: Final = 30.0
"""From the ground under a witch to the farthest of her, even aloft."""


class WorldView:
    """`update` advances every animation, once a frame. Drawing advances none."""

    def __init__(self, game: Game, sprites: SpriteRegistry, look: Look) -> None:
        self.sprites = sprites
        self.clock = WorldClock()
        self.spread = CrowdSpread()
        self.effects = EventEffects()
        self.chunks = chunk_cache_for(game.island)
        self.chunks.cameras = len(game.witches)
        generator = self.chunks.generator
        self.terrain = {scale: TerrainView(generator, sprites, scale) for scale in SCALES}
        self._weather = night_weather(game)
        self._venue_fights = VenueFights(game)
        self._home = HomeView(game, party().home)
        self._runestones = RunestoneView(game)
        self._ley_line = LeyLineView(game.island)
        self._sigils = SpeciesSigils(game.species, sprites)
        self._creatures = CreatureView(game.species, sprites, self._sigils)
        self._witch_sprites = WitchSprites(look)
        self._witch_animations = [WitchAnimation(witch, sprites) for witch in game.witches]
        self._markers = [WitchMarker(each) for each in self._witch_animations]
        self._hype = [HypeView(witch) for witch in game.witches]
        self._stacks = [SigilStackView(each, self._sigils) for each in self._witch_animations]

    def update(self, frame: FrameContext, events: list[Event], elapsed_s: float) -> None:
        """Any player's frame will do, since nothing here depends on whose it is."""
        self.clock.update(frame, elapsed_s)
        self.spread.update(frame.game, elapsed_s)
        if self.spread.offsets:
            frame = replace(frame, offsets=self.spread.offsets)
        self._venue_fights.update(frame.game, elapsed_s)
        self.effects.handle_events(events, frame)
        self._runestones.update(self.clock.apply(frame))
        self._creatures.update(frame, elapsed_s)
        for index, animation in enumerate(self._witch_animations):
            animation.update(frame, self.effects.particles)
            self._markers[index].update(frame)
            self._hype[index].update(frame, events)
            self._stacks[index].update(frame, animation.place(frame, GROUND_SCALE))

    def draw_surroundings(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        nearby: NearbyChunks,
        creatures: list[ShownCreature],
        firefly_colour: Rgb,
    ) -> None:
        """The woods and the party, whose clock slows while the witches are in a legend's circle."""
        frame = self.clock.apply(frame)
        context = PartyContext(scene, frame, self._venue_fights)
        self.terrain[scene.scale].draw(scene, frame, nearby)
        self._home.draw(context)
        draw_relics(scene, frame)
        if self._weather is None or self._weather.has_motes:
            draw_fireflies(scene, frame, firefly_colour)
        if self._weather is not None:
            draw_lightning_bolt(scene, frame, self._weather)
        self._ley_line.draw(context)
        self._runestones.draw(context, creatures)
        draw_fireworks(context)

    def draw_characters(
        self, scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]
    ) -> None:
        """The creatures, the witches, and all that they do. What is drawn later lies on top."""
        draw_skids(scene, frame, creatures)
        for shown in creatures:
            draw_wake(scene, frame, shown)
            self._creatures.draw(scene, frame, shown)
        for index, animation in enumerate(self._witch_animations):
            self._witch_sprites.draw(scene, frame, animation)
            height_m = self._witch_sprites.height_m(scene, frame, animation.witch)
            self._stacks[index].draw(scene, frame, height_m)
            self._hype[index].draw(scene, frame)
        draw_placed_runes(scene, frame, self._sigils)
        for shown in creatures:
            draw_own_sigil(scene, frame, shown, self._sigils)
        draw_drops(scene, frame)
        draw_dancers(scene, frame, creatures)
        draw_openings(scene, frame, creatures)
        draw_favours(scene, frame, creatures)
        draw_gust(scene, frame)
        draw_vents(scene, frame)
        draw_attacks(scene, frame)
        draw_headliners(scene, frame, creatures)
        draw_projectiles(scene, frame)
        self.effects.draw(scene, frame)
        for shown in creatures:
            draw_status_icons(scene, frame, shown)
        for shown in creatures:
            if shown.legend is not None:
                draw_legend(scene, frame, shown.legend, shown.height_px)
        for index, animation in enumerate(self._witch_animations):
            if scene.can_see(animation.witch.x, animation.witch.y, WITCH_REACH_M, WITCH_REACH_M):
                self._markers[index].draw_ring(scene, frame)
                self._witch_sprites.draw_on_top(scene, frame, animation)
        self._markers[frame.witch.id].draw_landing_danger(scene, frame)
