"""The game itself, as fixed steps from a seed, a tuning and intents. No I/O."""
