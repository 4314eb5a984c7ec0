"""One module for each `tableref` command. Each has `register`, and imports its work only when it runs."""

import argparse
from typing import Any, TypeAlias

Subparsers: TypeAlias = "argparse._SubParsersAction[Any]"
