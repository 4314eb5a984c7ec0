"""Where the user's decks, matches, datasets and models are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`$TABLEREF_HOME`, or the platform's data folder. It may not exist yet."""
    chosen = os.environ.get("TABLEREF_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("table-referee", appauthor=False)
