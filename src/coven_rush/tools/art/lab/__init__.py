"""The art lab: a window in which one record is turned, lit, posed and redrawn."""
