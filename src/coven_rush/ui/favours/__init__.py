"""Favours on screen: the cards of an offer, choosing among them, and those that she holds."""
