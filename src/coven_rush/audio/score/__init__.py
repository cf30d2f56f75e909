"""The composer: a seed and the style in, notes out. Nothing here makes a sound."""
