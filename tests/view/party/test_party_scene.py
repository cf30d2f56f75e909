"""What the party and the witch's sigils put in the Scene, checked with no art and no renderer."""

import numpy as np
import pytest
from msgspec.structs import replace
from support.baked_art import all_solids
from support.free_nights import free_night

from coven_rush.content.art.ascii_sprites import parse_strip
from coven_rush.content.art.particle_bursts import bursts
from coven_rush.content.art.party import party
from coven_rush.content.ui.icons import icons
from coven_rush.content.ui.player_settings import Settings
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.gfx.witch_poses import PARTY_POSES
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.intent import Intent
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.step import step
from coven_rush.view.creatures.legend_circles import bubble_offset
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.runestones import NOTES
from coven_rush.view.player_view import PlayerView
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.generation.island_variants import island_variants
from coven_rush.view.witches.runes import seconds_to_arrive
from coven_rush.view.world_view import WorldView

VIEWPORT = Viewport.fit(1280, 720)
FASTEST_BPM = 140


class ViewHarness:
    """A game, and a view whose clock moves without the rules."""

    def __init__(self, waves=None, settings=None):
        self.game, self.sprites = free_night(123), SpriteRegistry()
        self.settings, self.seconds = settings or Settings(), 100.0
        self.witch = self.game.witches[0]
        self.go_to(0.0, 0.0)
        if waves is not None:
            scene_setup.finish_boot(self.game)
            self.land(waves)
        self.start_view()

    def start_view(self):
        self.world = WorldView(self.game, self.sprites, self.settings.look)
        self.view = PlayerView(self.game, self.witch, self.world)

    def go_to(self, x, y):
        scene_setup.put_witch(self.game, self.witch, x, y)

    def land(self, waves):
        for _ in range(waves):
            scene_setup.land_wave(self.game)
        self.wait(10)

    def wait(self, seconds):
        self.game.steps += steps_in(seconds)
        self.seconds += seconds

    def scene(self, events=()):
        beat = self.seconds * FASTEST_BPM / 60
        frame = FrameContext(self.game, self.witch, 1.0, self.seconds, 0.0, self.settings, beat)
        self.world.update(frame, list(events), 10.0)
        self.view.update(frame, 10.0)
        return self.view.draw(frame, VIEWPORT).scenes[0]

    def among(self, rows, sheet, pose, frames=1):
        return rows[np.isin(rows["sprite"], self.sprites.pose_ids(sheet, pose, frames))]

    def props(self, name, pose, frames=1):
        return self.among(self.scene().solids, sheet_keys.prop(name, 10), pose, frames)

    def icons(self, name, frames=1):
        return self.among(self.scene().overlays, sheet_keys.ICONS, name, frames)

    def guests(self, within_m=np.inf):
        solids, looks = self.scene().solids, island_variants(self.game.island).guests
        away = solids["place"][:, :2] - (self.witch.x, self.witch.y)
        solids = solids[np.hypot(*away.T) < within_m]
        return sum(
            len(self.among(solids, sheet_keys.party_witch(look.text, 10), pose, frames))
            for look in looks
            for pose, frames in PARTY_POSES.items()
        )

    def go_to_first_soundsystem(self):
        system = self.game.soundsystems[0]
        self.go_to(system.x - 12, system.y - 6)
        return system


def light_at(scene, x, y):
    lights = scene.lights
    away = np.linalg.norm(lights["place"] - (x, y, 0), axis=1) / lights["reach"]
    return (lights["colour"] * np.maximum(0, 1 - away)[:, None] ** 2).sum(axis=0)


def flashes(levels):
    """Counts rises of a tenth of the brightest level that are followed by as great a fall."""
    swing, count, rising, extreme = max(levels) / 10, 0, True, levels[0]
    for level in levels:
        extreme = min(extreme, level) if rising else max(extreme, level)
        if abs(level - extreme) >= swing:
            count, rising, extreme = count + (not rising), not rising, level
    return count


def with_layers(burst):
    return [burst, *(each for more in burst.also for each in with_layers(more))]


def test_every_particle_has_an_icon_with_enough_frames():
    sparkles = party().sparkles
    lasting = [getattr(sparkles, name) for name in sparkles.__struct_fields__]
    for burst in (each for top in [*bursts().values(), *lasting] for each in with_layers(top)):
        assert burst.frames <= len(parse_strip(icons()[burst.icon].frames))


def test_a_stone_glows_white_and_stretches_before_it_becomes_a_speaker():
    harness = ViewHarness()
    assert harness.props("ring-stone", "stone", 3)["flash"].max() == 0
    harness.game.boot_gone = steps_in(harness.game.tuning.boot.first_speaker_s) - 1
    stones = harness.props("ring-stone", "stone", 3)
    (first,) = stones[stones["flash"] == 1]
    assert first["stretch"][1] > 1.5


def test_guests_come_with_wave_one_grow_in_number_and_leave_at_the_end():
    harness, counts = ViewHarness(waves=0), []
    for waves in (0, 1, 5):
        harness.land(waves)
        counts.append(harness.guests())
    assert 0 == counts[0] < counts[1] < counts[2]
    scene_setup.end_party(harness.game)
    harness.wait(10)
    assert harness.guests() == 0


def test_a_continued_night_shows_the_same_party():
    harness = ViewHarness(waves=3)
    harness.scene()
    harness.wait(5)
    before = harness.scene()
    harness.start_view()
    assert all_solids(harness.scene()).tobytes() == all_solids(before).tobytes()


def test_a_soundsystem_stays_lit_until_the_darkness_reaches_it():
    harness = ViewHarness(waves=1)
    system = harness.go_to_first_soundsystem()
    scene_setup.end_party(harness.game)
    harness.wait(1)
    assert light_at(harness.scene(), system.x + 5, system.y)[0] > 0.5
    harness.wait(60)
    assert light_at(harness.scene(), system.x + 5, system.y)[0] < 0.1


def test_only_a_damaged_or_ruined_soundsystem_smokes():
    harness = ViewHarness(waves=1)
    system, puffs = harness.go_to_first_soundsystem(), []
    for fraction in (1.0, 0.3, 0.0):
        system.health, system.hit_at = fraction * system.full_health, 0
        puffs.append(len(harness.icons("billow", 8)))
    assert puffs[0] < min(puffs[1:])


@pytest.mark.parametrize(("north", "hidden"), [(5, True), (-5, False)])
def test_a_soundsystem_turns_see_through_only_for_a_foe_behind_it(north, hidden):
    harness = ViewHarness(waves=1)
    system = harness.go_to_first_soundsystem()
    scene_setup.add_creature(harness.game, "hare", Level.YOUNG, system.x, system.y + north)
    (stack,) = harness.props(
        island_variants(harness.game.island).soundsystems[system.area], "whole", 2
    )
    assert (stack["opacity"] < 0.6) == hidden


@pytest.mark.parametrize(("reduced", "max_per_s"), [(False, 3), (True, 2)])
def test_a_melee_by_a_damaged_soundsystem_never_strobes(reduced, max_per_s):
    usual = Settings()
    harness = ViewHarness(
        1, replace(usual, display=replace(usual.display, reduced_flashing=reduced))
    )
    system, seconds, levels = harness.go_to_first_soundsystem(), 2, []
    system.health = system.full_health / 4
    blink = Event(EventKind.BLINK, 0.0, system.x, system.y + 8, system.area, 0)
    for tick in range(seconds * 30):
        harness.wait(1 / 30)
        scene = harness.scene([blink] * (tick % 6 == 0))
        levels.append(light_at(scene, blink.x, blink.y).sum())
    assert 0 < flashes(levels) <= max_per_s * seconds


def test_each_sleeper_at_the_afterparty_has_a_bubble():
    harness = ViewHarness(waves=0)
    scene_setup.end_party(harness.game)
    for x in (-5, 0, 5):
        scene_setup.add_creature(harness.game, "hare", Level.YOUNG, x, 3).activity = Activity.ASLEEP
    assert len(harness.icons("snooze", 3)) == 3


def test_fireworks_greet_a_dawn_with_stars_and_then_end():
    harness = ViewHarness(waves=1)
    usual = len(harness.scene().strokes)
    break_dawn(harness.game)
    harness.wait(10)
    assert len(harness.scene().strokes) > usual + 200
    harness.wait(120)
    assert len(harness.scene().strokes) < usual + 50


def test_a_rune_tells_truly_when_its_creature_will_arrive():
    harness = ViewHarness()
    game = harness.game
    hare = scene_setup.add_creature(game, "hare", Level.YOUNG, 300.0, 0.0, State.HAPPY)
    scene_setup.leash(game, harness.witch, hare)
    scene_setup.place_sigil(game, harness.witch, 0.0, 0.0)
    while not hare.way:
        step(game, [Intent()])
    assert len(harness.icons("numeral", 11)) == len("0:00")
    predicted_s, began_s = seconds_to_arrive(hare, Point(0.0, 0.0)), game.seconds
    while hare.distance_to(0.0, 0.0) > game.tuning.leash.length_m:
        step(game, [Intent()])
    assert game.seconds - began_s == pytest.approx(predicted_s, rel=0.2)
    assert len(harness.icons("numeral", 11)) == 0


def test_a_new_sigil_flies_from_its_creature_to_the_stack():
    harness = ViewHarness()
    hare = scene_setup.add_creature(harness.game, "hare", Level.YOUNG, 6.0, 0.0, State.HAPPY)
    scene_setup.leash(harness.game, harness.witch, hare)

    def east():
        return harness.among(harness.scene().overlays, sheet_keys.SIGILS, "hare")["place"][0, 0]

    assert east() == pytest.approx(6)
    harness.wait(1)
    assert east() == pytest.approx(0, abs=0.2)


def test_a_tall_sleepers_dream_floats_clear_beside_it():
    harness = ViewHarness()
    legend = next(iter(harness.game.legends.values()))
    sheet = sheet_keys.creature(
        harness.game.island.areas[legend.creature.area].species, "legend", 10
    )
    sprite_id = harness.sprites.sprite_id(sheet, FrameKey("asleep"))
    harness.sprites.frames[sheet], harness.sprites.width[sprite_id] = (
        {FrameKey("asleep"): sprite_id},
        160,
    )
    scene = SceneBuilder(harness.sprites, Projection(0.0, 0.0, 10, VIEWPORT.canvas_size), 10)
    assert bubble_offset(scene, harness.game, legend, height_px=150)[0] > 90
    assert bubble_offset(scene, harness.game, legend, height_px=60)[1] > 70
    harness.sprites.width[sprite_id] = 400
    assert bubble_offset(scene, harness.game, legend, height_px=150)[0] < legend.circle_radius * 10


def test_the_dancefloor_is_as_wide_as_the_tuning_says():
    harness = ViewHarness(waves=1)
    harness.game.island.floor_radius = 20.0
    harness.start_view()
    assert harness.props("dancefloor@20.0", "tile")["place"][:, 0].max() == 18


def test_guests_leave_a_fight_and_the_lamps_go_down_until_it_is_over():
    harness = ViewHarness(waves=3)
    system = harness.go_to_first_soundsystem()
    for creature in harness.game.creatures:
        creature.activity = Activity.GONE

    def party_now():
        harness.wait(5)
        return harness.guests(within_m=45), light_at(harness.scene(), system.x, system.y - 5).max()

    guests, light = party_now()
    boar = scene_setup.add_creature(
        harness.game, "boar", Level.YOUNG, system.x + 9, system.y, State.ENRAGED
    )
    guests_in_the_fight, light_in_the_fight = party_now()
    assert guests_in_the_fight == 0 < guests
    assert light_in_the_fight < 0.75 * light
    boar.state = State.HAPPY
    assert party_now()[0] == guests


def test_only_the_next_waves_stone_has_a_circle_of_notes():
    harness, circles = ViewHarness(waves=1), []
    for area in harness.game.island.route[1:3]:
        stone = harness.game.island.areas[area].stone
        harness.go_to(stone.x, stone.y - 8)
        circles.append(len(harness.icons("note")))
    assert circles == [NOTES, 0]
