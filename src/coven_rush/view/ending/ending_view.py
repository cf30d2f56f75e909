"""Draws the ending's party with a night's own views, less all that only play needs."""

from collections.abc import Iterator
from dataclasses import replace

from coven_rush.content.ui.player_settings import Settings
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import Ground, Scene
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.clock import steps_in
from coven_rush.rules.island.island import Island
from coven_rush.rules.maths import clamp, lerp
from coven_rush.rules.witch.hat import dress
from coven_rush.view.area_lighting import SUNRISE_S, AreaLighting
from coven_rush.view.creatures.creature_sprites import CreatureView
from coven_rush.view.creatures.shown_creature import ShownCreature, creatures_within
from coven_rush.view.creatures.species_sigils import SpeciesSigils
from coven_rush.view.effects.particles import ParticleEmitter
from coven_rush.view.ending.camera import EndingCamera
from coven_rush.view.ending.limelight import draw_limelight, jump_height_m
from coven_rush.view.ending.staging import SETTLED_S, EndingParty, home_venue
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.dawn_fireworks import FireworkSizes, draw_firework_show
from coven_rush.view.party.fights_at_venues import VenueFights
from coven_rush.view.party.home import HomeView
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.player_view import LARGEST_CREATURE_M
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.chunk_streamer import ChunkCache, ChunkRange
from coven_rush.view.terrain.generation.chunk_generator import ChunkGenerator
from coven_rush.view.terrain.nearby_chunks import NearbyChunks
from coven_rush.view.terrain.terrain_view import TerrainView
from coven_rush.view.witches.witch_animation import WitchAnimation
from coven_rush.view.witches.witch_sprites import WitchSprites

FIRST_LIGHT = 0.4
"""How far the sunrise has gone at the start."""
SUN_UP_S = 100.0
LIMELIGHT_S = 0.8
"""The time that a light takes to come up or go down."""
BRIGHTNESS = (0.66, 0.94)
"""Of a dancer who waits for a turn, and of one who has it. At 1 the pale ones would glare."""
CLEAR_AIR_M = 30.0
"""The fog stands this much farther off than in a night, or it would grey the giants."""
FIREWORKS = FireworkSizes(cell_m=36.0, height_m=17.0, radius_m=7.5)
FINALE_FIREWORKS = FireworkSizes(cell_m=27.0, height_m=21.0, radius_m=9.5)
OPENING_S = 2.0
"""The first shot is of her, and no firework may cover it."""
SCENERY_REACH_M = 30.0


class EndingView:
    def __init__(
        self, party: EndingParty, grounds: Island, sprites: SpriteRegistry, settings: Settings
    ) -> None:
        self.party, self.camera = party, EndingCamera(party)
        game, self._sprites = party.game, sprites
        dress(party.witch, hatted=settings.look.hat.shape != "none")
        self._frame = FrameContext(game, party.witch, 1.0, 0.0, settings=settings, is_ending=True)
        self._chunks = ChunkCache(ChunkGenerator(grounds))
        self._nearby = NearbyChunks(self._chunks)
        self._terrain = TerrainView(self._chunks.generator, sprites, GROUND_SCALE)
        self._home, self._fights = HomeView(game, home_venue()), VenueFights(game)
        self._lighting = AreaLighting(game, party.witch)
        self._creatures = CreatureView(game.species, sprites, SpeciesSigils(game.species, sprites))
        self._witch_sprites = WitchSprites(settings.look)
        self._witch, self._particles = WitchAnimation(party.witch, sprites), ParticleEmitter()
        self._limelight = [0.0] * len(party.dancers)
        """By creature id, from 0 to 1. So is `_jumping`."""
        self._jumping = [0.0] * len(party.dancers)
        self._finale_s = (0.0, 0.0)
        """When the latest finale began, and when it was last playing."""
        self._island: str | None = None
        self._set_clock()
        self._witch.update(self._frame, self._particles)

    def dancer_sheets(self) -> list[SheetKey]:
        return [
            sheet_keys.waking_legend(guest.species.name, GROUND_SCALE)
            if guest.level == "legend"
            else sheet_keys.creature(guest.species.name, guest.level, GROUND_SCALE)
            for _, guest in self.party.dancers
        ]

    def lay_out_scenery(self) -> Iterator[None]:
        """Does a few milliseconds' work at each step, for all that the camera can see."""
        span = ChunkRange(self.camera.whole_view().bounds(SCENERY_REACH_M, SCENERY_REACH_M))
        self._chunks.make_room(span)
        for coord in (coord for row in span.rows() for coord in row):
            while not self._chunks.has(coord) and self._chunks.generator.prepare_step(coord):
                yield
            self._terrain.prepare(self._chunks.chunk(coord), self._frame.seconds)
            yield

    def read_rigs(self) -> Iterator[None]:
        """One dancer's at each step, once their sheets are baked."""
        for creature, _ in self.party.dancers:
            scene = SceneBuilder(self._sprites, self.camera.whole_view(), GROUND_SCALE)
            self._creatures.draw(scene, self._frame, ShownCreature(self._frame, creature))
            yield

    def surroundings(self) -> Scene:
        """All but the dancers, wherever the camera can look, to learn which sheets that takes."""
        scene = SceneBuilder(self._sprites, self.camera.whole_view(), GROUND_SCALE)
        self._draw_surroundings(scene)
        return scene.build(1.0, Ground(self._nearby.ground, self._terrain.floors))

    def update(self, island: str | None, beat: float, elapsed_s: float) -> None:
        """`island` is the one whose music is playing, or None in the finale."""
        seconds = self._frame.seconds + elapsed_s
        frame = self._frame = replace(self._frame, seconds=seconds, beat=beat)
        self._set_clock()
        if island is None:
            self._finale_s = seconds if self._island else self._finale_s[0], seconds
        self._island, change = island, elapsed_s / LIMELIGHT_S
        for creature, guest in self.party.dancers:
            id, has_turn = creature.id, guest.island == island
            self._limelight[id] = _toward(self._limelight[id], change, is_on=has_turn)
            self._jumping[id] = _toward(self._jumping[id], change, is_on=has_turn or not island)
        self._creatures.update(_at_half_time(frame), elapsed_s)
        self._witch.update(frame, self._particles)

    @property
    def seconds(self) -> float:
        return self._frame.seconds

    def draw(self, projection: Projection) -> Scene:
        scene, frame = SceneBuilder(self._sprites, projection, GROUND_SCALE), self._frame
        self._draw_surroundings(scene)
        dancing = _at_half_time(frame)
        bounds = projection.bounds(LARGEST_CREATURE_M, LARGEST_CREATURE_M)
        for shown in creatures_within(frame, bounds):
            id = shown.creature.id
            shown.place = shown.x, shown.y, jump_height_m(shown, frame.beat, self._jumping[id])
            shown.brightness = lerp(*BRIGHTNESS, self._jumping[id])
            self._creatures.draw(scene, dancing, shown)
            if self._limelight[id]:
                draw_limelight(scene, shown, self._limelight[id])
        context, (began_s, last_s) = PartyContext(scene, frame, self._fights), self._finale_s
        draw_firework_show(context, FIREWORKS, frame.seconds - OPENING_S, frame.seconds)
        draw_firework_show(context, FINALE_FIREWORKS, frame.seconds - began_s, last_s - began_s)
        return scene.build(1.0, Ground(self._nearby.ground, self._terrain.floors))

    def atmosphere(self, projection: Projection) -> Atmosphere:
        atmosphere = self._lighting.atmosphere(self._frame, 0.0)
        return atmosphere._replace(
            fog_from=(projection.x, projection.y),
            fog_start_m=atmosphere.fog_start_m + CLEAR_AIR_M,
            fog_full_m=atmosphere.fog_full_m + CLEAR_AIR_M,
        )

    def _draw_surroundings(self, scene: SceneBuilder) -> None:
        self._terrain.draw(scene, self._frame, self._nearby)
        self._home.draw(PartyContext(scene, self._frame, self._fights))
        self._witch_sprites.draw(scene, self._frame, self._witch)

    def _set_clock(self) -> None:
        """A night's sun rises in seconds. Holding back its dawn spreads that over the medley."""
        game, seconds = self.party.game, self._frame.seconds
        game.steps = steps_in(SETTLED_S + seconds)
        risen = lerp(FIRST_LIGHT, 1.0, min(1.0, seconds / SUN_UP_S))
        game.dawn_at = game.steps - steps_in(risen * SUNRISE_S)


def _at_half_time(frame: FrameContext) -> FrameContext:
    """At the full tempo, a floor that is packed with dancers would break the flash limit."""
    return replace(frame, beat=frame.beat / 2)


def _toward(strength: float, change: float, *, is_on: bool) -> float:
    return clamp(strength + (change if is_on else -change), 0.0, 1.0)
