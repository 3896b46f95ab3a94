"""Collects the text marked with `tr()` and compiles the translations.

`python3 dev.py translations de` starts a German one.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import PySide6

import tictacdice
from tictacdice.model.messages.translation import CONTEXT
from tictacdice.resources import resource

_ENDING = re.compile(r"\((e?s)\)")


def _run(tool: str, *arguments: object) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(tool), "-silent", *map(str, arguments)], check=True)


def marked_texts() -> dict[str, bool]:
    """Each text, and whether it has plural forms."""
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.ts")
        _run("lupdate", *sorted(Path(tictacdice.__file__).parent.rglob("*.py")), "-ts", found)
        messages = ElementTree.parse(found).iter("message")
        return {message.findtext("source", ""): message.get("numerus") == "yes" for message in messages}


def english_forms(text: str) -> tuple[str, str]:
    return _ENDING.sub("", text), _ENDING.sub(r"\1", text)


def _update(path: Path, texts: dict[str, bool]) -> None:
    """lupdate files text under its class; the app looks all of it up in one context."""
    language = path.stem.partition("_")[2]
    known = {m.findtext("source"): m for m in ElementTree.parse(path).iter("message")} if path.exists() else {}
    root = ElementTree.Element("TS", version="2.1", language=language)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, plural in sorted(texts.items()):
        if text in known:
            context.append(known[text])
        elif plural or language != "en":
            message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if plural else {})
            ElementTree.SubElement(message, "source").text = text
            translation = ElementTree.SubElement(
                message, "translation", {} if language == "en" else {"type": "unfinished"}
            )
            for form in english_forms(text) if language == "en" else ():
                ElementTree.SubElement(translation, "numerusform").text = form
    ElementTree.indent(root)
    path.write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def main() -> None:
    texts, folder = marked_texts(), resource("translations")
    wanted = {folder / f"{tictacdice.APP_NAME}_{language}.ts" for language in ("en", *sys.argv[1:])}
    for path in sorted({*wanted, *folder.glob("*.ts")}):
        _update(path, texts)
        _run("lrelease", path)


if __name__ == "__main__":
    main()
