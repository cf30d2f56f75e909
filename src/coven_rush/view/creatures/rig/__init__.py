"""The rig, which animates a large creature from baked pieces.

Its lengths are art pixels on the ground. A point on a skeleton is forward, left and up from where
the creature stands.
"""
