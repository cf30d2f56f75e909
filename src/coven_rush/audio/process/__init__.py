"""The process that plays sound, and the game's connection to it."""
