"""A bot plays the Tour on a fresh profile, which is credited as if a person had played."""

from contextlib import closing
from itertools import count

from PIL import Image

from coven_rush.content.tour.ending import has_earned_ending
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import NightChoice, tour_night
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.step import step
from coven_rush.session.night_spec import NightSpec
from coven_rush.session.tally_keeper import TallyKeeper, new_tally
from coven_rush.storage.profile_store import ProfileStore
from coven_rush.tools.offscreen import OffscreenRenderer
from coven_rush.tools.simulation import Simulation
from coven_rush.tools.staged_scenes.ending import FINALE_SHOWN, VIEWPORT, loaded_ending, play_until

MOST_TRIES = 8
MOST_MINUTES = 60


def play_night(profiles, bot, island, seed):
    """Prints how it went, and returns its faults."""
    night = tour_night(island, profiles.profile.kit())
    game = NightSpec.of(NightChoice(seed, night)).new_game()
    keeper = TallyKeeper(game, new_tally(), profiles)

    def tallied_step(*arguments):
        events = step(*arguments)
        keeper.update(events)
        return events

    simulation = Simulation(game, bot, minutes=MOST_MINUTES)
    for _ in simulation.run(tallied_step):
        pass
    credit = keeper.credit()
    print(
        f"{island}, seed {seed}, with {night.kit.plus_one} and {night.kit.charm}: "
        f"{game.outcome.value} at {game.seconds / 60:.1f} min, {game.stars} stars, "
        f"{len(credit.prizes)} prizes, {len(profiles.profile.guest_book)} species signed",
        *filter(None, [credit.reason, *simulation.faults]),
        sep="\n  ",
        flush=True,
    )
    return simulation.faults


def save_ending(profile, path):
    sprites = SpriteRegistry()
    screen = loaded_ending(sprites, profile)
    play_until(screen, None, FINALE_SHOWN)
    with closing(OffscreenRenderer(sprites)) as renderer:
        Image.fromarray(renderer.capture(screen, VIEWPORT)).save(path)


def play_tour(bot, picture, first_seed="1", islands=None):
    """A lost night is tried again on the next seed. The picture is saved however far it gets."""
    profiles, seeds, faults = ProfileStore(), count(int(first_seed)), []
    played = list(tour_islands())[: islands and int(islands)]
    for island in played:
        for _ in range(MOST_TRIES):
            if profiles.profile.next_island() == island and not has_earned_ending(profiles.profile):
                faults += play_night(profiles, bot, island, next(seeds))
    save_ending(profiles.profile, picture)
    unwon = [island for island in played if not profiles.profile.island(island).stars]
    print(f"Ending earned: {has_earned_ending(profiles.profile)}. Its picture is {picture}.")
    assert not unwon, f"{MOST_TRIES} nights did not win {unwon[0]}."
    assert not faults, faults
