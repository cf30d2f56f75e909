"""Reads the keyboard, mouse and pads, and turns them into an Intent for each step."""
