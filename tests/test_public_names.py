from support.public_names import listed, offered


def test_no_key_or_name_that_a_players_file_may_use_is_taken_away():
    assert listed() - offered() == set()


def test_every_new_one_is_listed():
    assert offered() - listed() == set(), "Run `python tests/refresh.py names`."
