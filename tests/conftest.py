import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"  # No test touches the system's.
os.environ["TABLEREF_BIND"] = "127.0.0.1"  # No test listens on a real network.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TABLEREF_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def real_material():
    """The folder of real photos and films, which is not part of the project."""
    folder = Path(os.environ.get("TABLEREF_MATERIAL") or Path(__file__).parents[2] / "shared")
    if not (folder / "photos").is_dir():
        pytest.skip("no real photos and films: set TABLEREF_MATERIAL to their folder")
    return folder


@pytest.fixture(scope="session")
def chromium():
    """Gives what starts a real browser."""
    from tableref.benchmarks import browser

    if browser.find_chromium() is None:
        pytest.skip("no Chromium: install it, or set TABLEREF_CHROMIUM to its program")
    return browser.chromium


@pytest.fixture
def tableref(capsys):
    """Runs a command as a user would, and gives its exit status, output and errors."""
    from ui.cli import main

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return (status, *capsys.readouterr())

    return run
