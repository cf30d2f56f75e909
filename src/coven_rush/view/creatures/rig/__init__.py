"""The rig, which animates creatures from baked pieces, and every creature's eyes and gear.

All creatures are handled at once, as arrays. An array is compared with an enum member's value,
since NumPy is ten times slower with the member. Time goes on NumPy calls more than on creatures, so
a step that no creature needs is skipped. The test for that is `count_nonzero`, which is several
times quicker than `any`.
"""
