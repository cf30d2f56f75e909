"""How creatures roam, choose their quarry, fight and leave."""
