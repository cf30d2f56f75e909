"""The live mix: what becomes of the music on its way from the party to her ears."""
