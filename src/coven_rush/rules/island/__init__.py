"""The island: its areas and coast, the route of the ley line, and how a seed plans them."""
