#!/usr/bin/env python3
"""Brings the catalogues up to date with the program's strings, and lists what a translator has to fix."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
# One context for all: lupdate guesses classes without a compiler, and a wrong guess would leave a string in English.
CONTEXT = "Cloudloom"
# What the program fills in or acts on: slots, markup, file patterns, flags and the mark of an unsaved window.
FIXED_PARTS = re.compile(r"%[1-9]|</?(?:a|b|i|p|br|h3|code)\b[^>]*>|\*\.\w+|\[\*\]|--[a-z][a-z-]*[a-z]")
MNEMONIC = re.compile(r"&(?!\w+;)\w")
# The English plural forms of a string with a count, as in "%n {task|tasks}".
ENGLISH_FORMS = re.compile(r"\{[^{|}]*\|([^{|}]*)\}")
# How many plural forms Qt's rules give a language.
FORM_COUNTS = {"fa": 1, "pt_BR": 2, "vi": 1, "zh_CN": 1}
# The Persian digit zero is a raised dot.
LIKE_A_DIGIT = {"fa": re.compile("[·•∙⋅]")}
SHORTCUT = re.compile(r"((Ctrl|Alt|Shift)\+)+\S+|F\d+")


class Key(NamedTuple):
    source: str
    comment: str = ""
    plural: bool = False


def key_of(message: ET.Element) -> Key:
    return Key(message.findtext("source", ""), message.findtext("comment", ""), message.get("numerus") == "yes")


def strings_in_code(lupdate: str) -> Iterator[tuple[str, int, Key]]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        subprocess.run([lupdate, ROOT / "src", "-I", ROOT / "src", "-ts", found], check=True, capture_output=True)
        for message in ET.parse(found).iter("message"):
            for place in message.iter("location"):
                path = Path(folder, place.attrib["filename"]).resolve().relative_to(ROOT)
                yield path.as_posix(), int(place.attrib["line"]), key_of(message)


def strings_in_data() -> Iterator[tuple[str, int, Key]]:
    resources = ROOT / "resources"
    for path in [*resources.glob("*/*.cloudloom"), *resources.glob("experiments/*.experiment")]:
        content = json.loads(path.read_text(encoding="utf-8"))
        lesson = content.get("lesson", {})
        prose: list[str | None] = [content["name"], content["description"], lesson.get("title")]
        prose += [step["text"] for step in lesson.get("steps", [])]
        for question in lesson.get("questions", [lesson]):
            prose += [question.get(field) for field in ("question", "hint", "explanation")]
        for order, text in enumerate(filter(None, prose)):
            yield path.relative_to(ROOT).as_posix(), order, Key(text)
    # The tooltips show each term of the glossary with its first paragraph.
    for order, entry in enumerate((ROOT / "docs/glossary.md").read_text(encoding="utf-8").split("\n## ")[1:]):
        for paragraph in entry.split("\n\n")[:2]:
            yield "docs/glossary.md", order, Key(" ".join(paragraph.split()))
    # Qt's own buttons and dialogs, since Qt has no Vietnamese.
    for order, text in enumerate(json.loads((FOLDER / "qt_words.json").read_text(encoding="utf-8"))):
        yield "translations/qt_words.json", order, Key(text)


def wanted_strings(lupdate: str) -> dict[Key, str]:
    """Each with the first file that has it, in the order of the files."""
    wanted: dict[Key, str] = {}
    for path, _, key in sorted([*strings_in_code(lupdate), *strings_in_data()]):
        if not SHORTCUT.fullmatch(key.source):
            wanted.setdefault(key, path)
    return wanted


def untranslated(key: Key, language: str) -> ET.Element:
    translation = ET.Element("translation", type="unfinished")
    for _ in range(FORM_COUNTS[language] if key.plural else 0):
        ET.SubElement(translation, "numerusform")
    return translation


def rewrite(path: Path, wanted: dict[Key, str]) -> None:
    tree = ET.parse(path)
    context = tree.getroot().findall("context")[0]
    known = {key_of(message): message.find("translation") for message in context.iter("message")}
    context.clear()
    ET.SubElement(context, "name").text = CONTEXT
    for key, file in wanted.items():
        message = ET.SubElement(context, "message", {"numerus": "yes"} if key.plural else {})
        ET.SubElement(message, "location", filename=f"../{file}")
        ET.SubElement(message, "source").text = key.source
        if key.comment:
            ET.SubElement(message, "comment").text = key.comment
        translation = known.get(key)
        message.append(untranslated(key, path.stem) if translation is None else translation)
    ET.indent(tree, space="")
    text = ET.tostring(tree.getroot(), encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8")


def fault_of_text(source: str, text: str, language: str) -> str | None:
    if set(FIXED_PARTS.findall(source)) != set(FIXED_PARTS.findall(text)):
        return "has other slots, markup, patterns or flags than its source"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(text)):
        return "has another number of mnemonics than its source"
    if text == source and len(re.findall(r"\b[a-z]{3,}\b", source)) > 4:
        return "is still in English"
    if ENGLISH_FORMS.search(text):
        return "has plural forms in braces, which only a source may have"
    if language in LIKE_A_DIGIT and LIKE_A_DIGIT[language].search(text):
        return "has a sign that looks like a digit"
    return None


def fault_of(key: Key, translation: ET.Element | None, language: str) -> str | None:
    if key.plural != bool(ENGLISH_FORMS.search(key.source)):
        return "needs both a count and {singular|plural} forms in the code, or neither"
    if translation is None or "type" in translation.attrib:
        return "is not translated"
    texts = [form.text or "" for form in (translation.findall("numerusform") if key.plural else [translation])]
    if key.plural and len(texts) != FORM_COUNTS[language]:
        return f"needs {FORM_COUNTS[language]} plural forms"
    if not all(texts):
        return "is not translated"
    source = ENGLISH_FORMS.sub(r"\1", key.source)
    # A singular may leave the number out, as in "the only run".
    if ("%n" in source) != ("%n" in texts[-1]):
        return "does not have the count %n as its source has"
    return next(filter(None, (fault_of_text(source, text, language) for text in texts)), None)


def faults_in(path: Path, wanted: dict[Key, str]) -> Iterator[str]:
    known = {key_of(message): message.find("translation") for message in ET.parse(path).iter("message")}
    for key, file in wanted.items():
        if fault := fault_of(key, known.get(key), path.stem):
            yield f"{path.name}: {key.source!r}, of {file}, {fault}"
    for key in sorted(known.keys() - wanted.keys()):
        yield f"{path.name}: {key.source!r} is no longer used"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    parser.add_argument("--lupdate", default="/usr/lib/qt6/bin/lupdate", help="Qt's program (%(default)s)")
    parser.add_argument("catalogues", nargs="*", type=Path, default=sorted(FOLDER.glob("*.ts")))
    options = parser.parse_args()
    wanted = wanted_strings(options.lupdate)
    faults: list[str] = []
    for path in options.catalogues:
        if not options.check:
            rewrite(path, wanted)
        faults += faults_in(path, wanted)
    print("\n".join(faults) or f"All {len(wanted)} strings are translated in {len(options.catalogues)} catalogues.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
