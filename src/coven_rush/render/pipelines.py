"""Every shader pass of a frame, compiled for one quality setting."""

from functools import partial

import moderngl

from coven_rush.gfx.vertex_layouts import LIGHT, LIMB, PIECE, SPRITE, STROKE, ZONE
from coven_rush.render.shader_pass import ShaderPass


class Pipelines:
    """What low quality leaves out is not compiled, since a software renderer skips no branch."""

    def __init__(self, context: moderngl.Context, *, low_quality: bool) -> None:
        self.low_quality = low_quality
        compiled = partial(ShaderPass, context, low_quality=low_quality)
        self.solids = compiled("sprite", "solid", SPRITE)
        self.pieces = compiled("piece", "piece", PIECE)
        self.limbs = compiled("limb", "limb", LIMB)
        self.land = compiled("backdrop", "land")
        self.water = compiled("backdrop", "water", variant="WATER")
        self.sky = compiled("backdrop", "sky", variant="SKY")
        self.shadows = compiled("sprite", "silhouette", SPRITE, variant="SHADOW")
        self.piece_shadows = compiled("piece", "piece", PIECE, variant="SHADOW")
        self.limb_shadows = compiled("limb", "limb", LIMB, variant="SHADOW")
        self.light_map = compiled("light_map", "light_map", LIGHT)
        self.light = compiled("screen", "light")
        self.faded_depth = compiled("sprite", "silhouette", SPRITE)
        self.faded = compiled("sprite", "faded", SPRITE)
        self.zones = compiled("zone", "zone", ZONE)
        self.strokes = compiled("stroke", "stroke", STROKE)
        self.overlays = compiled("sprite", "overlay", SPRITE)
        self.downsample = compiled("screen", "downsample")
        self.blur = compiled("screen", "blur")
        self.post_process = compiled("screen", "post_process")
        self.hud = compiled("sprite", "overlay", SPRITE, variant="HUD")
        self.present = compiled("screen", "present")
