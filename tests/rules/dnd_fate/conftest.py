import pytest
from dungeon import dungeon


@pytest.fixture
def table():
    return dungeon()
