"""The widgets that every menu is built from. Each works by pointer, keys or pad alone."""
