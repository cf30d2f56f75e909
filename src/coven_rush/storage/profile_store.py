"""Holds the player's profile."""

from collections.abc import Callable

from coven_rush.content.tour.profile import Profile

ProfileChange = Callable[[Profile], Profile]


class ProfileStore:
    """Made with no file, as for a staged scene, it keeps its profile in memory."""

    def __init__(self, profile: Profile | None = None) -> None:
        self.profile = profile or Profile()

    def update(self, change: ProfileChange) -> None:
        """A change may be applied again, to the profile as another copy of the game has left it."""
        self.profile = change(self.profile)
