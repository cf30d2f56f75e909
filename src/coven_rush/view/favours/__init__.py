"""What favours look like in the world, while they are at work."""
