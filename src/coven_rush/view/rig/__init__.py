"""The live rig, and what is laid on every creature: all of it in batches."""
