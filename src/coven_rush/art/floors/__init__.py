"""Seamless tiles of ground, grown from their genomes."""
