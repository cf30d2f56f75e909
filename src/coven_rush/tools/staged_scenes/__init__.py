"""The named scenes of `coven-rush shot`, each set up directly and not by playing the night.

The species and areas that they name are preferences. A pack or a small island may lack any of them.
"""
