"""Every shader pass of a frame, for one quality setting."""

from copy import copy
from functools import partial

import moderngl

from coven_rush.content.art.weather import Weather, weathers
from coven_rush.render.shader_inputs import ShaderInputs
from coven_rush.render.shader_pass import ShaderPass
from coven_rush.render.weather_constants import weather_constants


class Pipelines:
    """What low quality leaves out is not compiled, since a software renderer skips no branch."""

    def __init__(
        self, context: moderngl.Context, inputs: ShaderInputs, *, low_quality: bool
    ) -> None:
        self.low_quality = low_quality
        shader_pass = partial(ShaderPass, context, inputs, low_quality=low_quality)
        self._shader_pass = shader_pass
        self._by_weather: dict[str | None, Pipelines] = {None: self}
        self._make_passes_that_weather_changes(constants="")
        self.ground_light: ShaderPass | None = None
        self.particles: ShaderPass | None = None
        self.pieces = shader_pass("piece", "piece")
        self.limbs = shader_pass("limb", "limb")
        self.piece_outlines = shader_pass("piece", "piece", variant="OUTLINE")
        self.limb_outlines = shader_pass("limb", "limb", variant="OUTLINE")
        self.ice = shader_pass("backdrop", "ice", variant="ICE")
        self.pools = shader_pass("backdrop", "pools", variant="POOLS")
        self.water = shader_pass("backdrop", "water", variant="WATER")
        self.wild_water = shader_pass("backdrop", "water", variant="WILD_WATER")
        self.shadows = shader_pass("sprite", "silhouette", variant="SHADOW")
        self.piece_shadows = shader_pass("piece", "piece", variant="SHADOW")
        self.limb_shadows = shader_pass("limb", "limb", variant="SHADOW")
        self.light_map = shader_pass("light_map", "light_map")
        self.light = shader_pass("screen", "light")
        self.faded_depth = shader_pass("sprite", "silhouette", variant="FADED")
        self.zones = shader_pass("zone", "zone")
        self.ground_rings = shader_pass("ground_ring", "ground_ring")
        self.strokes = shader_pass("stroke", "stroke")
        self.overlays = shader_pass("sprite", "overlay", variant="OVERLAY")
        self.hud = shader_pass("sprite", "overlay", variant="HUD")
        self.hud_coverage = shader_pass("hud_coverage", "hud_coverage")
        self.present_scene = shader_pass("present", "present", variant="SCENE")
        self.present_hud = shader_pass("present", "present", variant="HUD")
        if low_quality:
            self.cached_land = shader_pass("backdrop", "cached_land", variant="CACHED")
            self.all_cached_land = shader_pass("backdrop", "cached_land", variant="ALL_CACHED")
            self.weather_map = shader_pass("screen", "weather_map")
            self.sharp_band = shader_pass("band", "post_process", variant="SHARP")
            self.blurred_bands = shader_pass("band", "post_process", variant="BLURRED")
        else:
            self.downsample = shader_pass("screen", "downsample")
            self.blur_across = shader_pass("screen", "blur", variant="ACROSS")
            self.blur_down = shader_pass("screen", "blur", variant="DOWN")
            self.post_process = shader_pass("screen", "post_process")

    def in_weather(self, name: str | None) -> "Pipelines":
        """These passes, with those that a weather changes or adds compiled for it alone."""
        if name is not None and name not in self._by_weather:
            self._by_weather[name] = copy(self._by_weather[None])
            self._by_weather[name]._add_weather(weathers()[name])
        return self._by_weather[name]

    def _add_weather(self, weather: Weather) -> None:
        constants = weather_constants(weather)
        self._make_passes_that_weather_changes(constants)
        if weather.ground_light.strength:
            self.ground_light = self._shader_pass("screen", "ground_light", constants=constants)
        if weather.particles:
            self.particles = self._shader_pass("particle", "particle")

    def _make_passes_that_weather_changes(self, constants: str) -> None:
        shader_pass = partial(self._shader_pass, constants=constants)
        self.solids = shader_pass("sprite", "solid", variant="OPAQUE")
        self.faded = shader_pass("sprite", "faded", variant="FADED")
        self.land = shader_pass("backdrop", "land")
        self.sky = shader_pass("backdrop", "sky", variant="SKY")
        if self.low_quality:
            self.land_tiles = shader_pass("land_tile", "land", variant="CACHE")
