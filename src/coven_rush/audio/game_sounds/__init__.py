"""What the game sounds like now: a Game and its events in, a MusicState and cues out."""
