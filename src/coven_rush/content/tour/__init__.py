"""The Tour: its islands, house rules, charms and prizes, and what a player has won of them."""
