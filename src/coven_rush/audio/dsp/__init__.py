"""Oscillators, envelopes and filters. Time runs along the last axis of every array."""
