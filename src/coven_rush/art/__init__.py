"""The sprite generators, which turn content records into arrays of pixels."""
