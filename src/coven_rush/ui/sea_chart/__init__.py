"""The sea chart, on which she chooses an island, an encore and her kit."""
