"""Generates an island's scenery by chunks: trees, undergrowth, props, paths and water."""
