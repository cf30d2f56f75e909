"""How a fight goes: footwork, aim, the ten moves and what a blow does."""
