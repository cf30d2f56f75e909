"""What a game is made of. These classes hold the state, and the other modules change it."""
