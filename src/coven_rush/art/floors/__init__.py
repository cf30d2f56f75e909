"""Seamless tiles of ground, generated from the floor records."""
