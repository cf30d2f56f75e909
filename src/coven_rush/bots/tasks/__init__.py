"""The things that a bot can set out to do. One that has no call to be done now gives None."""
