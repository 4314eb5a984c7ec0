import pytest

from vision.decks import open_deck


@pytest.fixture(scope="session")
def mice():
    """The faces of the built-in mice, small, to stand for a deck of the user's."""
    return {name: face[::2, ::2].copy() for name, face in open_deck("mice").faces()}


@pytest.fixture
def on_disk(home):
    """Gives every file of the data folder, to compare before and after."""
    return lambda: {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
