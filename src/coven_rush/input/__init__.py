"""Keys, mice and pads in, an Intent for each step out."""
