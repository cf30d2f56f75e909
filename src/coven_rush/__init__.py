"""Coven Rush: a party in a dark forest."""

__version__ = "0.1.0"
