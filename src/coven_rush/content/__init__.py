"""The game's data: schemas, and the loading that checks files against them."""
