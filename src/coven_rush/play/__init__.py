"""One night with no window."""
