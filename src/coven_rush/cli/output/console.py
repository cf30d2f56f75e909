"""Rich's console, for tables and progress bars."""

import sys
from typing import Any

from rich.console import Console
from rich.text import Text

from coven_rush.cli.output.safe_streams import unescaped
from coven_rush.system.stderr_messages import escape_controls


class LiteralConsole(Console):
    """Shows every string as it is written, since it may be from a file. For colour, use `Text`."""

    def __init__(self, *, stderr: bool = False, soft_wrap: bool = False) -> None:
        super().__init__(
            file=unescaped(sys.stderr if stderr else sys.stdout),
            soft_wrap=soft_wrap,
            markup=False,
            emoji=False,
            highlight=False,
        )

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(escape_controls(text), **options)
