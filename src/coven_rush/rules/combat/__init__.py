"""How a fight goes: footwork, aim, the moves and what a blow does."""
