"""All sound: composed music, synthesised effects and ambience, and the process that plays them."""
