"""One night in play: what decides it, who plays it, and how it ended."""
