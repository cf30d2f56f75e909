"""The error for anything that the player can put right."""


class Mistake(Exception):  # noqa: N818 - named for what the player made, not for Python
    """One line that names the cause and the mend. The command line shows it and exits with 2."""
