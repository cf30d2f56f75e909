"""The party: home, the soundsystems, and all that they bring to the wood."""
