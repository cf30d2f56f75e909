"""The drop as it is seen: her hype, the breath, the ring, and what it does to those in it."""
