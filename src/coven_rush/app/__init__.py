"""The window, the main loop, and the game's dealings with the operating system."""
