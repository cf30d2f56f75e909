"""Every shader pass of a frame, compiled for one quality setting."""

from functools import partial

import moderngl

from coven_rush.render.shader_inputs import ShaderInputs
from coven_rush.render.shader_pass import ShaderPass


class Pipelines:
    """What low quality leaves out is not compiled, since a software renderer skips no branch."""

    def __init__(
        self, context: moderngl.Context, inputs: ShaderInputs, *, low_quality: bool
    ) -> None:
        self.low_quality = low_quality
        compiled = partial(ShaderPass, context, inputs, low_quality=low_quality)
        self.solids = compiled("sprite", "solid", variant="OPAQUE")
        self.pieces = compiled("piece", "piece")
        self.limbs = compiled("limb", "limb")
        self.land = compiled("backdrop", "land")
        self.water = compiled("backdrop", "water", variant="WATER")
        self.sky = compiled("backdrop", "sky", variant="SKY")
        self.shadows = compiled("sprite", "silhouette", variant="SHADOW")
        self.piece_shadows = compiled("piece", "piece", variant="SHADOW")
        self.limb_shadows = compiled("limb", "limb", variant="SHADOW")
        self.light_map = compiled("light_map", "light_map")
        self.light = compiled("screen", "light")
        self.faded_depth = compiled("sprite", "silhouette", variant="FADED")
        self.faded = compiled("sprite", "faded", variant="FADED")
        self.zones = compiled("zone", "zone")
        self.strokes = compiled("stroke", "stroke")
        self.overlays = compiled("sprite", "overlay", variant="OVERLAY")
        self.hud = compiled("sprite", "overlay", variant="HUD")
        self.hud_coverage = compiled("hud_coverage", "hud_coverage")
        self.present_scene = compiled("present", "present", variant="SCENE")
        self.present_hud = compiled("present", "present", variant="HUD")
        if low_quality:
            self.land_tiles = compiled("land_tile", "land", variant="CACHE")
            self.cached_land = compiled("backdrop", "cached_land", variant="CACHED")
            self.all_cached_land = compiled("backdrop", "cached_land", variant="ALL_CACHED")
            self.weather_map = compiled("screen", "weather_map")
            self.sharp_band = compiled("band", "post_process", variant="SHARP")
            self.blurred_bands = compiled("band", "post_process", variant="BLURRED")
        else:
            self.downsample = compiled("screen", "downsample")
            self.blur_across = compiled("screen", "blur", variant="ACROSS")
            self.blur_down = compiled("screen", "blur", variant="DOWN")
            self.post_process = compiled("screen", "post_process")
