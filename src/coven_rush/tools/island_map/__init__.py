"""The picture of an island that `coven-rush map` draws."""
