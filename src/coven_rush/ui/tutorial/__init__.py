"""The tutorial, which chooses the lesson, tip or advice to show at the bottom of the HUD."""
