"""The bedroom's UI: the witch creator, the night's options and the scroll."""
