"""Bakes a soundsystem and its party's lanterns in an area's theme."""

from msgspec.structs import replace

from coven_rush.art.props.bake_from_parts import build_model, still_sprite
from coven_rush.art.props.speaker_stacks import stack_sheet
from coven_rush.art.props.weathering_and_finish import WeatheredModel
from coven_rush.content.art.area_themes import LANTERN_FRAMES, AreaTheme
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.art.prop_parts import Group
from coven_rush.content.art.prop_variants import Variant
from coven_rush.gfx.sprite import GROUND_SCALE, FrameKey, Sheet

LANTERN_MOSS = 0.1
"""At most. Any more would swallow a thin pole."""


def soundsystem_sheet(theme: AreaTheme, build: int, scale: int) -> Sheet:
    builds = props().soundsystem
    stack = list(builds.values())[build]

    def trimmed_model(standing: bool) -> WeatheredModel:
        trim = [*theme.flanks, Group(theme.crest, at=stack.crest_at)] if standing else []
        return build_model(theme, [*theme.footing, *trim], scale, {}, Variant(build, len(builds)))

    # From the treetops its cones are too small to be seen to move.
    return stack_sheet(stack, trimmed_model, still_sprite, beats=2 if scale == GROUND_SCALE else 1)


def lantern_sheet(theme: AreaTheme, scale: int) -> Sheet:
    theme, sheet = replace(theme, moss=min(theme.moss, LANTERN_MOSS)), {}
    for number in range(LANTERN_FRAMES if scale == GROUND_SCALE else 1):
        model = build_model(theme, theme.lantern, scale, {}, Variant(number, LANTERN_FRAMES))
        sheet[FrameKey("stand", number)] = still_sprite(model)
    return sheet
