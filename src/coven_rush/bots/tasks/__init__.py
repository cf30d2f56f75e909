"""A bot's tasks. A function that chooses one returns None if there is no need for it now."""
