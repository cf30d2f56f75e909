"""Each headliner's music and sounds, as its fight turns."""

from dataclasses import replace
from itertools import combinations, groupby

import numpy as np
import pytest
from support.audio_meters import is_in_key, loudness
from support.headliner_fight import HeadlinerFight

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.mix_from_game import music_state_of
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_scripts import script_for
from coven_rush.audio.music_state import Ending, MusicState, ThemeStage, ThemeState
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.next_bar_selection import section_start
from coven_rush.audio.score.score_cursor import Conductor
from coven_rush.content.audio.music import themes
from coven_rush.content.audio.music_styles import parts
from coven_rush.content.audio.sound_effects import sound_of_pattern
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.world.headliners import headliner_acts
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.ui.hud.alarms import alarm_captions

SEED = 123


def state_in(species, stage=ThemeStage.FIGHT, phase=0):
    return MusicState(12, wave=10, next_wave_s=50, theme=ThemeState(species, stage, phase))


def first_bar(state):
    return compose(SEED, section_start(SEED, state))


def test_every_headliner_has_a_theme_with_its_own_tempo_lead_and_drums():
    assert set(themes()) == set(headliner_acts())
    for one, other in combinations(themes(), 2):
        bars = [first_bar(state_in(species)) for species in (one, other)]
        assert bars[0].bpm != bars[1].bpm
        leads = [parts()[themes()[species].desks["lead"][0]] for species in (one, other)]
        assert leads[0].instrument != leads[1].instrument
        drums = [
            {(role, note.at) for note in bar.notes if (role := parts()[note.part].role) == "drum"}
            | {("kick", note.at) for note in bar.notes if parts()[note.part].role == "kick"}
            for bar in bars
        ]
        assert drums[0] != drums[1]


@pytest.mark.parametrize("species", themes())
def test_a_theme_is_in_key_and_each_phase_is_faster_and_fuller(species):
    for stage in ThemeStage:
        start = section_start(SEED, state_in(species, stage, 2))
        for seed in {key_for(seed).mode: seed for seed in range(9)}.values():
            notes = [
                note for bar in range(4) for note in compose(seed, replace(start, bar=bar)).notes
            ]
            assert all(is_in_key(note.pitch, key_for(seed)) for note in notes)
    bars = [first_bar(state_in(species, phase=phase)) for phase in range(3)]
    assert np.diff([bar.bpm for bar in bars]).min() > 0
    assert np.diff([len(bar.notes) for bar in bars]).min() > 0


@pytest.mark.parametrize("species", themes())
def test_a_night_can_start_in_the_last_phase_which_is_as_loud_as_the_party(species):
    sound = MusicPlayer(SEED).play(state_in(species, phase=2), 3 * SAMPLE_RATE)
    assert loudness(sound) == pytest.approx(-16, abs=1.5)
    assert abs(sound).max() < 10 ** (-1 / 20)


def test_the_music_follows_a_whole_fight_through_a_wave_and_goes_back_to_the_night():
    script = script_for("headliner:owl", load_tuning("rush"))
    conductor, now, positions = Conductor(SEED, script.state_at(0)), 0.0, []
    while now < script.seconds:
        now += 60 / conductor.next_beat(script.state_at(now)).bar.bpm
        positions.append(conductor.position)
    heard = [theme for theme, _ in groupby(position.theme for position in positions)]
    assert heard == [*(theme for theme, _ in script.turns), None]
    assert positions[-1].wave == positions[0].wave + 1


def test_an_opening_takes_away_the_kick_on_the_next_beat_and_dawn_cuts_in():
    fight = state_in("stag")
    conductor = Conductor(SEED, fight)
    beats = [conductor.next_beat(each) for each in (fight, state_in("stag", ThemeStage.OPENING))]
    kicks = [any(parts()[note.part].role == "kick" for note in beat.notes) for beat in beats]
    assert (kicks, beats[1].number) == ([True, False], 1)
    assert conductor.next_beat(replace(fight, theme=None, ending=Ending.DAWN)).cuts_in


def test_the_theme_is_read_from_the_game_while_the_headliner_is_near():
    fight = HeadlinerFight("toad")
    game, witch = fight.game, fight.witch
    fight.until(lambda: fight.headliner.stage is HeadlinerStage.PERFORMING, within=30)
    assert music_state_of(game, witch).theme == ThemeState("toad", ThemeStage.FIGHT)
    fight.headliner.enter(HeadlinerStage.WON, game.steps)
    assert music_state_of(game, witch).theme.stage is ThemeStage.RESOLUTION
    game.steps += 10 * 60
    assert music_state_of(game, witch).theme is None
    fight.headliner.enter(HeadlinerStage.POUNDING, game.steps)
    fight.look_away()
    assert music_state_of(game, witch).theme is None
    assert any("pounds to the" in line for line in alarm_captions(game, witch))


def test_a_headliner_enters_with_its_call_and_a_pattern_is_heard_marked_and_then_striking():
    fight = HeadlinerFight("hedgehog")
    fight.until(lambda: fight.emitted("pattern_struck"), within=30)
    cues = CueGenerator(fight.game, fight.witch).handle_events(fight.events)
    heard = [cue.effect for cue in cues]
    pattern = fight.headliner.act.patterns[fight.emitted("pattern_struck")[0].detail]
    sound = sound_of_pattern(pattern)
    assert heard.index("hedgehog-call") < heard.index(sound.wind_up) < heard.index(sound.blow)


def test_the_scene_of_an_unknown_headliner_is_refused():
    with pytest.raises(UserError, match="name one of hedgehog, owl"):
        script_for("headliner:yak", load_tuning("rush"))
