"""The live rig, and what is laid on every creature: all of it in batches.

Arrays are compared with an enum member's value, since NumPy is ten times slower with the member.
"""
