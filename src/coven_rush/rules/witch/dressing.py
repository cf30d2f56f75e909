"""The one thing that the rules need to know of her look."""

from coven_rush.rules.state.witch import Hat, Witch


def dress(witch: Witch, *, hatted: bool) -> None:
    """Before a night, or before it is taken up again. A hat that she has lost stays lost."""
    if not hatted:
        witch.hat = Hat.NONE
    elif witch.hat is Hat.NONE:
        witch.hat = Hat.WORN
