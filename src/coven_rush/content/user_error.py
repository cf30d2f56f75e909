"""The error for anything that the player can put right."""


class UserError(Exception):
    """One line that names the cause and the fix. The command line shows it and exits with 2."""
