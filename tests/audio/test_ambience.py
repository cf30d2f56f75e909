"""The night sounds of each area, by measurement."""

import numpy as np
from msgspec.structs import replace
from support.audio_meters import band, decibels, loudness

from coven_rush.audio.ambience import AmbiencePlayer
from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.musical_key import key_for
from coven_rush.content.audio.ambience import ambience_kit, ambience_of
from coven_rush.content.world.area_recipes import AreaWater
from coven_rush.content.world.areas import area_types

KEY = key_for(123)


def test_each_area_has_night_sounds_of_its_own_and_a_new_one_those_of_its_recipe():
    ambiences = [ambience_of(name, kind.recipe) for name, kind in area_types().items()]
    assert len({tuple(each.items()) for each in ambiences}) == len(ambiences)
    dry = area_types()["meadow"].recipe
    wet = replace(dry, water=AreaWater(stream_m=6, pools=50))
    assert ambience_of("new", dry)["frogs"] == ambience_of("new", dry)["water"] == 0
    assert ambience_of("new", wet)["frogs"] == ambience_of("new", wet)["water"] == 1


def test_night_sounds_are_quiet_and_cross_from_area_to_area_without_a_click():
    moor, stream = ambience_kit().areas["moor"], ambience_kit().areas["stream"]
    player = AmbiencePlayer(1, moor)
    blocks = [player.play(moor if number < 20 else stream, KEY, 4410) for number in range(60)]
    sound = np.concatenate(blocks, axis=1).T
    assert -38 < loudness(sound) < -26
    assert abs(band(sound, 15_000, 20_000)[500:-500]).max() < 0.002
    before, after = (
        decibels(band(part, 900, 2500)) for part in (sound[:SAMPLE_RATE], sound[-SAMPLE_RATE:])
    )
    assert after > before + 2
