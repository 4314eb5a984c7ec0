"""The `tableref` command: finds the sub-commands, and turns bad input into one line."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from referee.errors import BadInput
from ui import commands

BAD_INPUT = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def build_parser() -> Parser:
    parser = Parser(
        prog="tableref",
        description="A webcam referee for real card games. With no command, opens the window.",
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    parser.set_defaults(run=open_window)
    return parser


def open_window(_: argparse.Namespace) -> int:
    from ui.window.launch import run_window

    return run_window()


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows pipes default to a code page that has no Persian or Vietnamese.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # NumPy's products here are small, and its idle threads would spin on the core that decodes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    args = build_parser().parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has what it wanted. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except BadInput as error:
        return refuse(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return refuse(f"{error.filename}: {cause}" if error.filename else cause)
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def refuse(message: str) -> int:
    print("tableref:", " ".join(message.splitlines()), file=sys.stderr)
    return BAD_INPUT
