"""A berry bush that has been picked bare."""


class Picking:
    def __init__(self, area: int, bush: int, ripe_at: int) -> None:
        self.area = area
        self.bush = bush  # Into the area's bushes.
        self.ripe_at = ripe_at
