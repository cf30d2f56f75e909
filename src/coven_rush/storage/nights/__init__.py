"""Saves and recordings. docs/formats.md describes both files, and how they may change."""
