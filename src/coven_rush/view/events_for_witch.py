"""Which witch an event belongs to, so that a player is not shown another's events as her own."""

from collections.abc import Iterable

from coven_rush.rules.events import NOBODY, Event, EventKind
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

WITCH_EVENTS = frozenset(
    {
        EventKind.CAST,
        EventKind.STEP_OFF,
        EventKind.RISE,
        EventKind.LAND,
        EventKind.BLINK,
        EventKind.LETTER_THROWN,
        EventKind.LETTER_FELL,
        EventKind.LETTER_SPARKLED,
        EventKind.CYCLED,
        EventKind.SIGIL_REFUSED,
        EventKind.WITCH_HIT,
        EventKind.HIT_REGAINED,
        EventKind.KNOCKOUT,
        EventKind.BACK_AT_DECKS,
        EventKind.HAT_DROPPED,
        EventKind.HAT_TAKEN,
        EventKind.BUFF_GAINED,
        EventKind.DRAGGED_DOWN,
        EventKind.GLITTERED,
        EventKind.SHOT_CAUGHT,
        EventKind.OUTBURST,
        EventKind.CLOSE_CALL,
        EventKind.HYPE_FULL,
        EventKind.DROP_REFUSED,
        EventKind.FAVOUR_OFFERED,
        EventKind.FAVOUR_TAKEN,
    }
)
"""Events whose subject is a witch."""
LEASH_EVENTS = frozenset(
    {EventKind.LEASHED, EventKind.SIGIL_PLACED, EventKind.SIGIL_TAKEN, EventKind.BERRY_EATEN}
)
"""Events whose subject is a creature. They belong to the witch whose leash it is on."""


def concerns(game: Game, witch: Witch, event: Event) -> bool:
    """Whether the event is this witch's own, or everyone's."""
    if event.kind in WITCH_EVENTS:
        return event.subject == witch.id
    if event.kind in LEASH_EVENTS:
        return game.creatures[event.subject].witch in (witch.id, NOBODY)
    return True


def events_for(game: Game, witch: Witch, events: Iterable[Event]) -> list[Event]:
    """All the events but those that belong to another witch."""
    return [event for event in events if concerns(game, witch, event)]
