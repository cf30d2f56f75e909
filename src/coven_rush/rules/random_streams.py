"""The rules' own random numbers, with a stream for each system."""

from typing import Final, TypeVar

T = TypeVar("T")

# Lehmer's generator. Its products stay under 2**47, so compiled code never needs a big integer.
MODULUS: Final = 2_147_483_647
MULTIPLIER: Final = 48_271


class RandomStream:
    def __init__(self, state: int) -> None:
        self.state = state

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        self.state = self.state * MULTIPLIER % MODULUS
        return (self.state - 1) / (MODULUS - 1)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, choices: list[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted_index(self, weights: list[float]) -> int:
        total = 0.0
        for weight in weights:
            total += weight
        left = self.fraction() * total
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0.0:
                return index
        return len(weights) - 1

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def random_stream(seed: int, stream: str) -> RandomStream:
    """A stream of its own, so that one system's extra roll never changes another's."""
    state = 1
    for byte in f"{seed}/{stream}/dice".encode():
        # The shift breaks the generator's linearity, or neighbouring seeds would roll alike.
        state = ((state ^ (state >> 13)) + byte) * MULTIPLIER % MODULUS
    return RandomStream(state or 1)
