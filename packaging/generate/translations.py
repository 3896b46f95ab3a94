"""Collects the text marked with `tr()` and compiles the translations.

`python3 dev.py assets it` starts an Italian one.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import PySide6

import tictacdice
from tictacdice.model.messages.translation import CONTEXT
from tictacdice.resources import resource

_ENDING = re.compile(r"\((e?s)\)")
# Qt's rule for Brazil makes zero singular, but people there write "0 vitórias".
_PLURALS_AS_IN = {"pt_BR": "pt_PT"}


class Text(NamedTuple):
    source: str
    comment: str
    """Tells apart the meanings of one English word, each of which gets its own translation."""


def marked_texts() -> dict[Text, bool]:
    """Each text, in the order of the source, and whether it has plural forms."""
    texts = {}
    for path in sorted(Path(tictacdice.__file__).parent.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        calls = [n for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name) and n.func.id == "tr"]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            source, comment, *_ = (*map(ast.literal_eval, call.args[:2]), "")
            texts[Text(source, comment)] = len(call.args) > 2
    return texts


def english_forms(text: str) -> tuple[str, str]:
    return _ENDING.sub("", text), _ENDING.sub(r"\1", text)


def catalogue(language: str) -> Path:
    return resource("translations", f"{tictacdice.APP_NAME}_{language}.ts")


def read_translations(language: str) -> dict[Text, list[str]]:
    """The finished ones, each as its one form or its plural forms."""
    found = {}
    for message in ElementTree.parse(catalogue(language)).iter("message") if catalogue(language).exists() else ():
        translation = message.find("translation")
        if translation is not None and translation.get("type") != "unfinished":
            forms = [form.text or "" for form in translation] or [translation.text or ""]
            found[Text(message.findtext("source", ""), message.findtext("comment", ""))] = forms
    return found


def write_translations(language: str, texts: dict[Text, bool], known: dict[Text, list[str]]) -> None:
    """Writes the file for Qt Linguist, and compiles it."""
    root = ElementTree.Element("TS", version="2.1", language=_PLURALS_AS_IN.get(language, language))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, plural in sorted(texts.items()):
        message = ElementTree.SubElement(context, "message", {"numerus": "yes"} if plural else {})
        ElementTree.SubElement(message, "source").text = text.source
        if text.comment:
            ElementTree.SubElement(message, "comment").text = text.comment
        translation = ElementTree.SubElement(message, "translation", {} if text in known else {"type": "unfinished"})
        for form in known.get(text, ()):
            (ElementTree.SubElement(translation, "numerusform") if plural else translation).text = form
    ElementTree.indent(root)
    catalogue(language).write_bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")
    subprocess.run([Path(PySide6.__file__).with_name("lrelease"), "-silent", catalogue(language)], check=True)


def main() -> None:
    texts = marked_texts()
    plurals = {text: True for text, plural in texts.items() if plural}
    write_translations("en", plurals, {text: list(english_forms(text.source)) for text in plurals})
    begun = {path.stem.partition("_")[2] for path in resource("translations").glob("*.ts")}
    for language in sorted({*begun, *sys.argv[1:]} - {"en"}):
        write_translations(language, texts, read_translations(language))


if __name__ == "__main__":
    main()
