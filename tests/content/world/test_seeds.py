import pytest

from coven_rush.content.world.seeds import MAX_SEED, find_seed


@pytest.mark.parametrize(
    "text",
    [
        "123456",
        "  123456\r\n",
        "123,456",
        "123 456",
        "`123456`",
        "“123456”.",
        "Seed 123456",
        "Try this, the seed is 123456!",
        "SEED: #123456\nwave 12",
        "v0.1.0 · seed 123456",
        "coven-rush --seed=123456 --pace rush",
        "night-2026-01-01-120000-seed-123456.recording",
    ],
)
def test_a_seed_is_found_as_people_write_it(text):
    assert find_seed(text) == 123456


@pytest.mark.parametrize(
    "text",
    ["", "hello", "-5", "seed -5", "1.5", "seed 12.5", "seed 12ab", "12 34", "²", "wave 12"],
)
def test_other_text_holds_no_seed(text):
    assert find_seed(text) is None


def test_every_seed_in_range_is_found_and_no_other():
    assert [find_seed(str(seed)) for seed in (0, MAX_SEED)] == [0, MAX_SEED]
    assert find_seed(str(MAX_SEED + 1)) is None
    assert find_seed("9" * 100_000) is None
