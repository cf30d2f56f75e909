"""The animals, modelled from their genomes."""
