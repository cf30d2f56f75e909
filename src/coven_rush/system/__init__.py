"""Child processes, memory and standard error: plumbing that several packages share."""
