"""The treehouse, the party's gear, stones and logs."""
