"""The live rig, and what is laid on every creature: all of it in batches.

Arrays are compared with an enum member's value, since NumPy is ten times slower with the member.
The cost is by the call more than by the creature, so what no creature needs is skipped, asking
`count_nonzero`, which is several times quicker than `any`.
"""
