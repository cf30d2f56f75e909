from collections import Counter
from statistics import correlation

import pytest

from coven_rush.rules.random_streams import MODULUS, MULTIPLIER, RandomStream, random_stream


def rolls(rng, count=20):
    return [rng.fraction() for _ in range(count)]


def test_the_generator_reaches_its_published_ten_thousandth_state():
    rng = RandomStream(1)
    rolls(rng, 10_000)
    assert rng.state == 399_268_537


def test_a_stream_repeats_and_differs_from_every_other():
    assert rolls(random_stream(7, "waves")) == rolls(random_stream(7, "waves"))
    assert rolls(random_stream(7, "waves")) != rolls(random_stream(7, "route"))
    assert rolls(random_stream(7, "waves")) != rolls(random_stream(8, "waves"))


def test_neighbouring_seeds_do_not_roll_alike():
    firsts = [random_stream(seed, "waves").fraction() for seed in range(3000)]
    assert abs(correlation(firsts[:-1], firsts[1:])) < 0.06


def test_the_highest_roll_stays_below_the_count():
    just_before_highest = (MODULUS - 1) * pow(MULTIPLIER, -1, MODULUS) % MODULUS
    assert RandomStream(just_before_highest).below(6) == 5


def test_between_fills_its_range():
    rng = random_stream(1, "test")
    values = [rng.between(-2.0, 3.0) for _ in range(2000)]
    assert -2 <= min(values) < -1.95
    assert 2.95 < max(values) < 3


def test_a_chance_comes_up_as_often_as_it_says():
    rng = random_stream(1, "test")
    assert sum(rng.chance(0.3) for _ in range(10_000)) == pytest.approx(3000, rel=0.05)


def test_every_choice_is_picked_equally():
    rng = random_stream(1, "test")
    counts = Counter(rng.pick(["hare", "owl", "stag"]) for _ in range(6000))
    assert list(counts.values()) == pytest.approx([2000] * 3, rel=0.07)


def test_every_order_comes_out_of_a_shuffle_equally():
    rng = random_stream(1, "test")
    orders = Counter()
    for _ in range(6000):
        cards = [1, 2, 3]
        rng.shuffle(cards)
        orders[tuple(cards)] += 1
    assert list(orders.values()) == pytest.approx([1000] * 6, rel=0.1)
