"""How the rig moves a creature's feet, body and spine, and draws its eyes and gear."""

import gc
from dataclasses import replace
from math import cos, pi, sin

import numpy as np
import pytest
from support.baked_art import sheet
from support.drawn_scenes import builder_at, frame_of
from support.flooded_scene import flooded
from support.random_packs import built_in, write_pack
from support.rules_scene import RulesScene

from coven_rush.assets.generators import bake
from coven_rush.content.art.creature_postures import CYCLE_STEPS
from coven_rush.content.art.party_gear import gear
from coven_rush.content.loading import merge_tables
from coven_rush.content.packs import use_packs
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.creature_poses import ARM_HOLDS, EAST, NORTH, SOUTH, TORSOS
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.headliners.support_acts import add_support_act
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.view.creatures.creature_sprites import CreatureView
from coven_rush.view.creatures.rig.skeleton import KeyPose
from coven_rush.view.creatures.shown_creature import POSE_OF_ACTIVITY, Pose, ShownCreature
from coven_rush.view.creatures.species_sigils import SpeciesSigils

FRAME_S = 1 / 60
ACTIVITY_OF_POSE = {pose: activity for activity, pose in POSE_OF_ACTIVITY.items()} | {
    Pose.STAND: Activity.REST,
    Pose.WALK: Activity.AMBLE,
    Pose.ATTACK: Activity.LUNGE,
}


class CreatureHarness:
    """Draws one creature, whose pose and movement the test sets."""

    def __init__(self, species, level=Level.ADULT, scale=GROUND_SCALE, baked=sheet):
        self.baked = baked
        self.sprites, self.scale, self.seconds = SpriteRegistry(), scale, 1.0
        rules = RulesScene()
        self.game, self.species, self.creature = rules.game, species, rules.add(species, level)
        rules.witch.put_at(100.0, 100.0)
        self.creature.put_at(100.0, 100.0)
        if level is Level.LEGEND:
            add_support_act(self.game, self.creature)
        sigils = SpeciesSigils(self.game.species, self.sprites)
        self.view = CreatureView(self.game.species, self.sprites, sigils)
        self.set_level(level)

    def set_level(self, level):
        self.creature.breed = self.game.breed(self.species, level)
        self.key = sheet_keys.creature(self.species, level.name.lower(), self.scale)
        self.sprites.add_sheet(self.key, self.baked(self.key))

    def play(self, pose, frames=1, speed=0.0, bearing=0.0, beat=0.0):
        creature, east, north = self.creature, cos(bearing), sin(bearing)
        creature.activity = ACTIVITY_OF_POSE[pose]
        creature.heading_x, creature.heading_y = east, north
        creature.velocity_x, creature.velocity_y = speed * east, speed * north
        for _ in range(frames):
            creature.x += speed * FRAME_S * east
            creature.y += speed * FRAME_S * north
            self.seconds += FRAME_S
            frame = replace(frame_of(self.game, seconds=self.seconds), beat=beat)
            self.view.update(frame, FRAME_S)
            self.scene = builder_at(creature, sprites=self.sprites, scale=self.scale)
            shown = ShownCreature(frame, creature)
            assert shown.pose is pose
            self.view.draw(self.scene, frame, shown)
        self.pieces, self.limbs = self.scene.pieces.batch(), self.scene.limbs.batch()
        self.height_px = shown.height_px
        return self

    def shown(self, *names):
        """The heading and the row of the one piece drawn that has any of these names."""
        frames = self.sprites.frames[self.key]
        headings = {sprite_id: key.number for key, sprite_id in frames.items() if key.pose in names}
        (row,) = (row for row in self.pieces if row["sprite"] in headings)
        return headings[row["sprite"]], row

    def count_of(self, poses):
        overlays = [
            self.sprites.sprite_id(sheet, FrameKey(pose, number))
            for sheet in sheet_keys.OVERLAYS
            for pose in poses
            for number in range(2)
        ]
        return np.isin(self.pieces["sprite"], overlays).sum()

    def feet(self):
        """The canvas pixel under each foot."""
        body = np.rint([self.creature.x * GROUND_SCALE, self.creature.y * GROUND_SCALE / 2])
        return self.limbs["foot"][:, :2] + body


def planted_feet(harness, speed, turn_per_frame=0.0):
    """For each frame and foot, whether it has stayed on its pixel."""
    harness.play(Pose.WALK, 30, speed)
    feet = [harness.play(Pose.WALK, 1, speed, n * turn_per_frame).feet() for n in range(90)]
    return (np.diff(feet, axis=0) == 0).all(axis=-1)


@pytest.mark.parametrize(("species", "speed"), [("wolf", 3), ("wolf", 9), ("stag-beetle", 3)])
@pytest.mark.parametrize("turn_per_frame", [0.0, 0.01])
def test_every_foot_is_planted_for_part_of_each_stride(species, speed, turn_per_frame):
    planted = planted_feet(CreatureHarness(species), speed, turn_per_frame).mean(axis=0)
    assert planted.min() > 0.12
    assert planted.max() < 0.7


def test_four_legs_trot_in_diagonal_pairs():
    near_fore, far_fore, near_hind, far_hind = planted_feet(CreatureHarness("wolf"), speed=4.5).T
    assert (near_fore == far_hind).mean() > 0.9
    assert (far_fore == near_hind).mean() > 0.9
    assert (near_fore & far_fore).mean() < 0.1


def test_the_head_leads_a_turn_and_the_tail_trails_it():
    wolf = CreatureHarness("wolf").play(Pose.WALK, 30, speed=5)
    arrived = {}
    for frame in range(60):
        wolf.play(Pose.WALK, 1, speed=5, bearing=pi / 2)
        for piece in ("head", "torso", "tail"):
            if wolf.shown(piece)[0] == NORTH:
                arrived.setdefault(piece, frame)
    assert arrived["head"] < arrived["torso"] < arrived["tail"]


def test_five_baked_headings_make_eight():
    wolf = CreatureHarness("wolf")
    seen = [wolf.play(Pose.WALK, 40, 3, eighth * pi / 4).shown("torso") for eighth in range(8)]
    assert len({(heading, row["mirror"]) for heading, row in seen}) == 8
    assert [seen[eighth][0] for eighth in (0, 2, 4, 6)] == [EAST, NORTH, EAST, SOUTH]


def test_a_body_leans_crouches_stretches_and_tucks_its_legs():
    wolf = CreatureHarness("wolf")
    _, standing = wolf.play(Pose.STAND, 20).shown("torso")
    leg_px = (wolf.limbs["hip"] - wolf.limbs["foot"])[:, 1].mean()
    _, starting = wolf.play(Pose.WALK, 8, speed=12).shown("torso")
    _, cruising = wolf.play(Pose.WALK, 120, speed=12).shown("torso")
    assert starting["slide"][0] < cruising["slide"][0] - 0.05
    assert wolf.play(Pose.WIND_UP, 20).shown("torso")[1]["offset"][1] < standing["offset"][1] - 3
    assert wolf.play(Pose.ATTACK, 40, speed=15).shown("torso")[1]["swell"][0] >= 3
    wolf.play(Pose.LEAP, 20)
    assert (wolf.limbs["hip"] - wolf.limbs["foot"])[:, 1].mean() < 0.75 * leg_px


def test_a_serpents_tail_keeps_the_old_course_after_its_head_has_turned():
    def bearing_of(limb):
        right, up = (limb["hip"] - limb["foot"])[:2]
        return np.arctan2(2 * up, right)

    straight = CreatureHarness("snake").play(Pose.WALK, 84, speed=5)
    turned = (
        CreatureHarness("snake").play(Pose.WALK, 60, speed=5).play(Pose.WALK, 24, 5, bearing=pi / 2)
    )
    neck, tail = (bearing_of(turned.limbs[n]) - bearing_of(straight.limbs[n]) for n in (0, -1))
    assert neck > 0.5
    assert abs(tail) < 0.3


NOSE_IN_THE_GROUND = {
    "body": {"length": 8.0, "chest": 0.1, "waist": 0.1, "rump": 0.1},
    "legs": {"length": 0.0},
    "neck": {"rise": -1.0, "thickness": 0.1},
    "head": {"radius": 0.1},
}


@pytest.mark.parametrize(
    ("species", "changes"),
    [("snake", {"body": {"length": 0.0}}), ("wolf", NOSE_IN_THE_GROUND)],
    ids=["no length", "no height"],
)
def test_a_packs_creature_walks_even_if_it_has_no_length_or_no_height(species, changes, tmp_path):
    genome = merge_tables(built_in("genomes")[species], changes)

    def bake_from_pack(key):
        use_packs([write_pack(tmp_path, {f"genomes/{species}": genome})])
        try:
            return bake(key)
        finally:
            use_packs([])

    limbs = CreatureHarness(species, baked=bake_from_pack).play(Pose.WALK, 10, speed=5).limbs
    assert len(limbs) > 0
    assert np.isfinite(limbs.view(np.float32)).all()


@pytest.mark.parametrize("level", [Level.BABY, Level.YOUNG])
def test_a_creature_that_grows_a_level_in_view_gets_its_new_skeleton(level):
    grown = CreatureHarness("elk", level).play(Pose.WALK, 20, speed=3)
    assert (len(grown.limbs) > 0) == (level is Level.YOUNG)
    grown.set_level(Level(level + 1))
    born = CreatureHarness("elk", Level(level + 1)).play(Pose.WALK, 20, speed=3)
    for elk in (grown, born):
        elk.play(Pose.WALK, 1, speed=3)
    own_sprites = list(grown.sprites.frames[grown.key].values())
    assert grown.shown("torso", "travelling-torso")[0] == EAST
    assert np.isin(grown.limbs["sprite"], own_sprites).tolist() == [True] * 4
    assert grown.limbs["bones"].tolist() == born.limbs["bones"].tolist()
    assert grown.height_px == born.height_px


@pytest.mark.parametrize("level", [Level.BABY, Level.ADULT])
def test_only_friends_wear_hats_and_shoes(level):
    hats = ("cone", "crown", "topper", "stetson", "boppers", "fez")
    shoes = ("trainers", "glitter", "platforms", "heels", "boots", "light-ups")
    wolf, on_paws = CreatureHarness("wolf", level), [f"{shoe}-on-paw" for shoe in shoes]
    assert wolf.play(Pose.STAND, bearing=-0.8).count_of([*hats, *on_paws]) == 0
    wolf.creature.state = State.LEASHED
    assert wolf.play(Pose.STAND, bearing=-0.8).count_of(hats) == 1
    assert wolf.count_of(on_paws) >= 2


def test_a_befriended_legend_sleeps_in_the_hat_and_shoes_that_it_wears_awake():
    wolf = CreatureHarness("wolf", Level.LEGEND)
    waking = sheet_keys.waking_legend("wolf", GROUND_SCALE)
    wolf.sprites.add_sheet(waking, sheet(waking))
    wolf.creature.state = State.HAPPY

    def gear_in(pose):
        sprites = wolf.play(pose, bearing=-0.8).pieces["sprite"].astype(int)
        own = [*wolf.sprites.frames[wolf.key].values(), *wolf.sprites.frames[waking].values()]
        return {sprite for sprite in sprites.tolist() if sprite not in own}

    awake, asleep = gear_in(Pose.STAND), gear_in(Pose.ASLEEP)
    assert len(asleep) == 2
    assert asleep <= awake


def test_a_face_shows_how_a_creature_feels():
    wolf = CreatureHarness("wolf")
    assert wolf.play(Pose.WIND_UP, bearing=-0.8).count_of(["angry"]) == 2
    assert wolf.play(Pose.DAZED, 30, bearing=pi / 2).count_of(["dizzy"]) >= 1


@pytest.mark.parametrize(
    ("state", "x", "glints"), [(State.WILD, 110, 2), (State.WILD, 190, 0), (State.HAPPY, 110, 0)]
)
def test_aloft_the_witch_sees_the_eyeshine_of_wild_creatures_nearby(state, x, glints):
    wolf = CreatureHarness("wolf", scale=TREETOP_SCALE)
    wolf.creature.state = state
    wolf.creature.put_at(x, 100.0)
    assert len(wolf.play(Pose.STAND).scene.overlays.batch()) == glints


def body_from_above(harness, pose, **movement):
    """Its sprite, how far right and up that is moved, and how far it leans and swells."""
    row = harness.play(pose, **movement).pieces[0]
    return row["sprite"], *row["offset"][:2], row["slide"][1], row["swell"][1]


@pytest.mark.parametrize("level", [Level.BABY, Level.ADULT])
def test_from_the_treetops_each_pose_looks_different_and_a_walk_moves(level):
    wolf = CreatureHarness("wolf", level, TREETOP_SCALE)
    still = (Pose.STAND, Pose.WIND_UP, Pose.ATTACK, Pose.DAZED, Pose.ASLEEP, Pose.GUARD)
    assert len({body_from_above(wolf, pose) for pose in still}) == len(still)
    steps = set()
    for _ in range(8):
        wolf.creature.walked += 0.25
        steps.add(body_from_above(wolf, Pose.WALK, speed=3.0))
    assert {up for _, _, up, _, _ in steps} == {0, 1}
    assert len({sprite for sprite, *_ in steps}) == (1 if level is Level.BABY else 2)


@pytest.mark.parametrize("bearing", [0.0, pi])
def test_from_the_treetops_it_draws_back_and_lunges_with_its_hat_on(bearing):
    wolf, ahead = CreatureHarness("wolf", scale=TREETOP_SCALE), cos(bearing)
    assert len(wolf.play(Pose.STAND, 2, bearing=bearing).pieces) == 1
    wolf.creature.state = State.HAPPY
    drawn_back, hat_behind = wolf.play(Pose.WIND_UP, bearing=bearing).pieces["offset"][:, 0] * ahead
    lunged, hat_ahead = wolf.play(Pose.ATTACK, bearing=bearing).pieces["offset"][:, 0] * ahead
    assert drawn_back < 0 < lunged
    assert hat_ahead - hat_behind >= lunged - drawn_back
    assert wolf.count_of(gear().hats) == 1


def test_from_the_treetops_a_dancer_is_down_on_the_beat_and_up_between():
    wolf = CreatureHarness("wolf", scale=TREETOP_SCALE)
    wolf.creature.state = State.HAPPY
    ups = [body_from_above(wolf, Pose.DANCE, beat=beat)[2] for beat in (0.1, 0.6, 1.1, 1.6)]
    assert [up > 0 for up in ups] == [False, True, False, True]
    sides = {wolf.play(Pose.DANCE, beat=beat).pieces[0]["mirror"] for beat in (0.0, 4.0)}
    assert sides == {-1, 1}


def test_a_small_dancer_on_the_ground_dips_twice_with_one_frame():
    wolf = CreatureHarness("wolf", Level.BABY)
    shown = [wolf.play(Pose.DANCE, beat=half / 2).shown("dance")[0] for half in range(4)]
    assert sorted(shown) == [0, 0, 1, 3]


def test_a_breeds_key_poses_are_freed_once_none_of_it_is_in_view():
    def key_poses():
        gc.collect()
        return sum(isinstance(each, KeyPose) for each in gc.get_objects())

    before = key_poses()
    wolf = CreatureHarness("wolf").play(Pose.WALK, 60, speed=5)
    assert key_poses() >= before + CYCLE_STEPS
    wolf.view.update(frame_of(wolf.game, seconds=wolf.seconds + 1), 1.0)
    assert key_poses() == before


def wearing(species, level=Level.YOUNG):
    """A Classic night has no creature of the Tour's species, so a wolf wears its sheet."""
    key = sheet_keys.creature(species, level.name.lower(), GROUND_SCALE)
    return CreatureHarness("wolf", level, baked=lambda _: sheet(key))


def test_a_crab_walks_sideways_but_shows_its_back_in_an_opening():
    crab = wearing("crab")
    assert planted_feet(crab, speed=3).mean(axis=0).min() > 0.12
    for bearing in (0, pi):
        assert crab.play(Pose.WALK, 40, 3, bearing).shown("torso")[0] == SOUTH
    rig = crab.view._animations[crab.creature.id].rig
    crab.creature.activity = Activity.OPEN
    crab.creature.velocity_x = 0.0
    frame = frame_of(crab.game, seconds=crab.seconds)
    rig.update(frame, ShownCreature(frame, crab.creature), -1.0, 1.0)
    assert (rig.animator.body.baked, rig.animator.body.mirror) == (EAST, -1)


def test_pincers_are_held_differently_to_rest_threaten_and_strike():
    crab = wearing("crab")
    poses = (Pose.STAND, Pose.WIND_UP, Pose.ATTACK)
    holds = [crab.play(pose, 30, bearing=-pi / 2).shown(*ARM_HOLDS)[1]["sprite"] for pose in poses]
    assert len(set(holds)) == len(poses)


def test_a_waddler_rocks_both_ways_on_foot_and_not_in_flight():
    def rocking(speed):
        bird.play(Pose.WALK, 30, speed, -pi / 2)
        steps = [bird.play(Pose.WALK, 3, speed, -pi / 2).shown(*TORSOS)[1] for _ in range(20)]
        return [torso["slide"][1] for torso in steps]

    bird = wearing("puffin", Level.ADULT)
    on_foot = rocking(2.5)
    assert min(on_foot) < -0.1 < 0.1 < max(on_foot)
    assert np.allclose(rocking(12), 0, atol=0.01)


def test_a_slider_charges_on_its_belly_with_its_feet_still():
    otter = CreatureHarness("otter")
    standing = otter.play(Pose.STAND, 20).shown(*TORSOS)[1]["offset"][1]
    feet = otter.play(Pose.ATTACK, 40, speed=20).limbs["foot"].copy()
    assert otter.shown(*TORSOS)[1]["offset"][1] < 0.7 * standing
    assert np.array_equal(otter.play(Pose.ATTACK, 5, speed=20).limbs["foot"], feet)


def test_a_swimmer_paddles_in_a_lake_whether_rigged_or_not():
    def in_a_lake(otter):
        lake = flooded()
        otter.game.island = lake.game.island
        otter.creature.put_at(lake.stone.x, lake.stone.y)
        return otter

    def holds_the_ground(otter):
        planted = planted_feet(otter, speed=5)
        return (planted[2:] & planted[1:-1] & planted[:-2]).any()

    assert in_a_lake(CreatureHarness("otter", Level.BABY)).play(Pose.WALK, speed=3).shown("swim")
    assert holds_the_ground(CreatureHarness("otter"))
    assert not holds_the_ground(in_a_lake(CreatureHarness("otter")))
