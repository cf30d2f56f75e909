"""Her bedroom, and the witch who potters in it."""
