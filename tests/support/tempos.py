"""The quickest beat that lights and dancers are ever asked to follow."""

from coven_rush.content.audio.music import themes
from coven_rush.content.audio.music_styles import music_style, style_names, theme_in_style
from coven_rush.content.world.headliners import PHASES


def fastest_bpm():
    tempos = []
    for name in style_names():
        arc = music_style(name).arc
        last_phase = (PHASES - 1) * arc.bpm_step
        tempos += [theme_in_style(species, name).bpm + last_phase for species in themes()]
        tempos += [arc.first_bpm, arc.last_bpm]
    return max(tempos)
