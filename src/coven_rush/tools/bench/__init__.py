"""Measures the game against its budgets."""
