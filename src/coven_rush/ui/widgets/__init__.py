"""The one widget set, which every screen shares. Each works by pointer, keys or pad alone."""
