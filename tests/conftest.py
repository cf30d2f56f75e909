import pytest
from glade import Glade


@pytest.fixture
def glade():
    return Glade()
