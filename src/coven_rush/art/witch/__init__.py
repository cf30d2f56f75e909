"""The witch, modelled from a look and a pose."""
