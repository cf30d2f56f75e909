"""The cues, music state and ambience that are read from a game."""

import pytest
from support.rules_scene import RulesScene

from coven_rush.audio.game_sounds.event_cues import CueGenerator
from coven_rush.audio.game_sounds.mix_from_game import ambience_at_witch, music_state_of
from coven_rush.audio.music_state import Ending
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.audio.voices import voice_of
from coven_rush.rules.events import EventKind
from coven_rush.rules.night.endings import end_party
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.legend import Mood


class CueLog:
    """Steps a scene, and collects the cues that its witch hears."""

    def __init__(self, scene):
        self.scene, self.generator, self.cues = scene, CueGenerator(scene.game, scene.witch), []

    def wait(self, seconds=0.1):
        for _ in range(round(seconds * 60)):
            self.scene.events = []
            self.scene.step()
            self.cues += self.generator.handle_events(self.scene.events)

    def heard(self, effect):
        return [cue for cue in self.cues if cue.effect == effect]


@pytest.fixture
def log(scene):
    return CueLog(scene)


def test_the_meter_climbs_until_the_creature_cheers_in_its_own_voice(scene, log):
    wolf = scene.add("wolf", at=(-9, 0))
    for _ in range(wolf.breed.letters):
        scene.land_letters(wolf, 1)
        log.wait()
    steps = [cue.steps for cue in log.heard("meter")]
    assert steps == sorted(steps)
    assert len(set(steps)) > 3
    assert [cue.voice_key.voice for cue in log.heard("cheer")] == [
        voice_of("wolf", 1.7, Level.YOUNG)
    ]


def test_each_speaker_comes_on_a_step_higher():
    scene = RulesScene("boot.first_speaker_s=0.1", "boot.ring_s=4", at_decks=True)
    scene.cast_and_step_off()
    log = CueLog(scene)
    log.wait(4.5)
    assert [cue.steps for cue in log.heard("speaker-on")] == list(range(12))


def test_a_sound_is_placed_and_fades_out_of_earshot(scene, log):
    for east in (-8, 35, 200):
        scene.game.emit(EventKind.BLOW_BLOCKED, scene.add("hare", Level.BABY, at=(east, 0)))
        log.wait(0.2)
    near, far = log.heard("blocked")
    assert near.pan < 0 < far.pan
    assert near.gain > 1.5 * far.gain


def test_an_attack_is_heard_winding_up_and_then_striking(scene, log):
    scene.add("boar", at=(12, 0))
    log.wait(3)
    order = [cue.effect for cue in log.cues]
    assert order.index("paw") < order.index("gallop")


def test_a_legend_snores_and_then_has_nightmares(scene, log):
    legend = scene.add_legend()
    scene.put_witch(*scene.from_bed(legend, legend.circle_radius + 5))
    log.wait(5)
    assert log.heard("snore")
    legend.mood, legend.wakes_at = Mood.RESTLESS, 10_000
    scene.game.steps += 4 * 60
    assert "nightmare" in [cue.effect for cue in log.generator.handle_events([])]


def test_an_attack_on_home_has_an_alarm_of_its_own(scene, log):
    scene.land_wave()
    scene.look_away()
    batter(scene.game, scene.game.speakers[0], 1)
    log.wait(1)
    assert (len(log.heard("home-alarm")), len(log.heard("siege-alarm"))) == (1, 0)


def test_a_far_siege_sounds_one_alarm_and_tenses_the_music(scene, log):
    system = scene.land_wave()
    scene.look_away()
    assert not music_state_of(scene.game, scene.witch).siege
    for _ in range(3):
        batter(scene.game, system, 1)
        log.wait(3.1)
    assert len(log.heard("siege-alarm")) == 1
    assert not log.heard("soundsystem-hit")
    assert music_state_of(scene.game, scene.witch).siege


def test_only_a_dawn_with_stars_has_fireworks(scene, log):
    scene.game.dawn_at = scene.game.steps
    log.wait(3)
    assert not log.heard("firework")
    scene.game.stars = 1
    log.wait(3)
    assert log.heard("firework")


def test_the_music_state_follows_the_nearest_system_the_countdown_and_the_end(scene):
    assert music_state_of(scene.game, scene.witch).next_wave_s is None
    system = scene.land_wave()
    system.health /= 4
    scene.put_witch(30, 0)
    state = music_state_of(scene.game, scene.witch)
    assert (state.speakers, state.wave, state.damage, round(state.distance_m)) == (12, 1, 0.75, 30)
    scene.game.hurrying = True
    assert music_state_of(scene.game, scene.witch).next_wave_s == state.next_wave_s / 20
    end_party(scene.game)
    assert music_state_of(scene.game, scene.witch).ending is Ending.PARTY_OVER


def test_the_witch_hears_her_area_on_the_ground_and_the_wind_aloft(scene):
    assert ambience_at_witch(scene.game, scene.witch) == ambience_kit().areas[scene.area.type]
    scene.put_witch(0, 0, aloft=True)
    assert ambience_at_witch(scene.game, scene.witch) == ambience_kit().aloft


@pytest.mark.parametrize("own", [0, 1])
def test_a_far_witchs_blink_is_not_heard_as_her_own(own):
    scene = RulesScene(witches=2)
    game, witch, other = scene.game, scene.game.witches[own], scene.game.witches[1 - own]
    scene.put_witch(400, 0, aloft=True, witch=other)
    game.events = []
    game.emit(EventKind.BLINK, other)
    assert CueGenerator(game, witch).handle_events(game.events) == []
    assert [cue.effect for cue in CueGenerator(game, other).handle_events(game.events)] == ["blink"]
    assert ambience_at_witch(game, witch) != ambience_at_witch(game, other)


def test_in_a_storm_of_letters_each_is_softer_and_few_are_heard(scene, log):
    for _ in range(60):
        scene.game.steps += 1
        scene.game.events = []
        scene.game.emit(EventKind.LETTER_THROWN, scene.witch)
        log.cues += log.generator.handle_events(scene.game.events)
    first, *rest = log.heard("letter-thrown")
    assert 5 < len(rest) < 12
    assert max(cue.gain for cue in rest) < 0.6 * first.gain


def test_what_a_favour_does_has_one_sound(scene):
    hare = scene.add("hare", at=(3, 0))
    scene.game.events = []
    for kind in ("glittered", "shot_caught", "outburst", "thumped"):
        scene.game.emit(EventKind(kind), scene.witch)
    for kind in ("friend_saved", "friend_appeared", "let_in"):
        scene.game.emit(EventKind(kind), hare)
    for event in scene.game.events:
        assert len(CueGenerator(scene.game, scene.witch).handle_events([event])) == 1, event.kind
