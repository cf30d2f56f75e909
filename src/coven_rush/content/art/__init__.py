"""Schemas of the records that sprites are generated from."""
