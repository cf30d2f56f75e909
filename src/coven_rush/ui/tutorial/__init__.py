"""What is said at the foot of the picture: lessons, tips and advice."""
