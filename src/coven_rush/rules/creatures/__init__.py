"""How creatures roam, choose their target, fight and leave."""
