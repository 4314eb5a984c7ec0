"""Qt Linguist's `.ts` files, and compiling them."""

import subprocess
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree

from ui.window.language import CONTEXT, TRANSLATIONS

LOCALES = {"fa": "fa_IR", "vi": "vi_VN"}


def read_catalogue(code: str) -> dict[str, str]:
    """The finished translations."""
    messages = ElementTree.parse(TRANSLATIONS / f"{code}.ts").iter("message")
    pairs = ((message.findtext("source", ""), message.find("translation")) for message in messages)
    return {source: it.text for source, it in pairs if it is not None and it.text and not it.get("type")}


def write_catalogue(code: str, translations: Mapping[str, str]) -> None:
    """An empty translation is marked unfinished."""
    root = ElementTree.Element("TS", version="2.1", language=LOCALES[code], sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root, "")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    text = f"{head}{ElementTree.tostring(root, 'unicode')}\n"
    (TRANSLATIONS / f"{code}.ts").write_text(text, "utf-8", newline="\n")


def compile_catalogue(code: str) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", TRANSLATIONS / f"{code}.ts"], check=True)
