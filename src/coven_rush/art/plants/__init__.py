"""Trees and undergrowth, grown from genomes and painted leaf by leaf."""
