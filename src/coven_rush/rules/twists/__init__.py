"""What some islands do to everyone on them: gusts, ice and vents."""
