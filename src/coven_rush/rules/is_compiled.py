"""Tells the compiled rules from the plain ones."""

from types import FunctionType


def is_compiled() -> bool:
    # Compiled, this function is a built-in.
    return not isinstance(globals()["is_compiled"], FunctionType)
