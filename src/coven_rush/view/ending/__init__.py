"""The party at the end of the Tour."""
