"""Headliners: how one wakes and marches, the patterns that it makes, and winning it over."""
