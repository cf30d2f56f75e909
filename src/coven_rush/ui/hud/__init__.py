"""What is drawn over a night in play."""
