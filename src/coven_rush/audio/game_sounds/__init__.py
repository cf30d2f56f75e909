"""What the game sounds like now: a Game and its events in, a mix and cues out."""
