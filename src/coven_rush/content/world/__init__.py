"""Schemas of what lives on an island: area types, species, attacks and buffs."""
