"""Child processes, memory and standard error, which several packages need alike."""
