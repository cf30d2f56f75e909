"""The HUD: the elements that are drawn over a night in play."""
