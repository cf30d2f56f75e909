"""The legends: their dreams, their need for kin, their moods and the slow time in their circles."""
