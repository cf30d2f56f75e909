"""Holds the player's profile."""

from collections.abc import Callable

from coven_rush.content.tour.profile import Profile

ProfileChange = Callable[[Profile], Profile]


class ProfileStore:
    """This one keeps it in memory, as for a staged scene. `ProfileSaver` keeps it on disk too."""

    def __init__(self, profile: Profile | None = None) -> None:
        self.profile = profile or Profile()
        self.unsaved_reason = ""
        """A short sentence, while changes that should reach the disk do not."""

    @property
    def is_retrying(self) -> bool:
        """Whether the latest write failed, and a later one may succeed."""
        return False

    def update(self, change: ProfileChange) -> None:
        """A change may be applied again, on another thread, to the profile as it is on disk."""
        self.profile = change(self.profile)

    def flush(self) -> None:
        """Returns when every change so far has been written, or has failed to be."""
