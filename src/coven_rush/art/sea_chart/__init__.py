"""Bakes the sea chart: its paper, its sea, its islands and the wall behind it."""
