"""Records in, pixel arrays out."""
