"""Every English sentence that the window can show.

Qt's `lupdate` would miss the referee's own sentences, which know no Qt, and would file the rest by class.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

import referee
import tableref
import ui
import vision

MARKERS = ("tr", "later")


def sentences() -> list[str]:
    window = sorted(Path(ui.__file__).parent.rglob("*.py"))
    folders = (Path(package.__path__[0]) for package in (referee, vision, tableref))
    calls = [file for folder in folders for file in folder.rglob("messages.py")]
    found = [text for file in window for text in marked(parsed(file))]
    return sorted({*found, *(text for file in calls for text in constants(parsed(file)))})


def parsed(file: Path) -> ast.Module:
    return ast.parse(file.read_text("utf-8"))


def marked(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        match node:
            case ast.Call(ast.Name(marker), [first, *_]) if marker in MARKERS:
                yield from literals(first)


def constants(module: ast.Module) -> Iterator[str]:
    for node in module.body:
        if isinstance(node, ast.Assign):
            yield from literals(node.value)


def literals(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(str() as text):
            yield text
        case ast.Dict():
            yield from (text for value in node.values for text in literals(value))
        case ast.IfExp():
            yield from literals(node.body)
            yield from literals(node.orelse)
