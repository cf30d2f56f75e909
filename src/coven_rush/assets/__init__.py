"""Gets sprite sheets to the game: the generators' registry, the cache, workers and prefetching."""
