"""An island and a chunk in, arrays of trees, undergrowth and floors out."""
