"""Measures of how the game plays: whole nights, even fights, and what each buff is worth."""
