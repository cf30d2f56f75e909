"""Her bedroom, its title and the night outside it."""
