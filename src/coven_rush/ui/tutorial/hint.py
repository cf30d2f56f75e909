"""`Hint`, a line for the foot of the screen and the place that it points to."""

from typing import NamedTuple, Protocol

from coven_rush.content.ui.hud_text_and_colours import lessons


class HasPosition(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class Hint(NamedTuple):
    name: str
    text: str
    no_pointer_text: str = ""
    """Replaces `text`, if it is not empty, for a player who has no mouse pointer."""
    target: HasPosition | None = None
    icon: str = ""


def make_hint(name: str, target: HasPosition | None = None, /, **fields: object) -> Hint:
    """The entry of `lessons.toml` with this name, with its `{fields}` filled in."""
    lesson = lessons()[name]
    text, no_pointer_text = lesson.words.format_map(fields), lesson.unaimed.format_map(fields)
    return Hint(name, text, no_pointer_text, target, lesson.icon)
