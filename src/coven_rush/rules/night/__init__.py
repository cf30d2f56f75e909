"""The course of a night: the Boot, the waves, the sieges and how it ends."""
