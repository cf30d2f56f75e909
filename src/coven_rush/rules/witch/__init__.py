"""What a witch does with her intent, and what is done to her."""
