#!/usr/bin/env python3
"""Brings the catalogues up to date with the program's strings, and lists what a translator has to mend."""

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
SHORTCUT = re.compile(r"((Ctrl|Alt|Shift)\+)+\S+|F\d+")


class Key(NamedTuple):
    source: str
    comment: str = ""


def key_of(message: ET.Element) -> Key:
    return Key(message.findtext("source", ""), message.findtext("comment", ""))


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


def rewrite(path: Path, wanted: dict[Key, str]) -> None:
    tree = ET.parse(path)
    context = tree.getroot().findall("context")[0]
    known = {key_of(message): message.find("translation") for message in context.iter("message")}
    context.clear()
    ET.SubElement(context, "name").text = CONTEXT
    for key, file in wanted.items():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "location", filename=f"../{file}")
        ET.SubElement(message, "source").text = key.source
        if key.comment:
            ET.SubElement(message, "comment").text = key.comment
        translation = known.get(key)
        message.append(ET.Element("translation", type="unfinished") if translation is None else translation)
    ET.indent(tree, space="")
    text = ET.tostring(tree.getroot(), encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8")


def fault_of(source: str, translation: ET.Element | None) -> str | None:
    if translation is None or not translation.text or "type" in translation.attrib:
        return "is not translated"
    if set(FIXED_PARTS.findall(source)) != set(FIXED_PARTS.findall(translation.text)):
        return "has other slots, markup, patterns or flags than its source"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(translation.text)):
        return "has another number of mnemonics than its source"
    if translation.text == source and len(re.findall(r"\b[a-z]{3,}\b", source)) > 4:
        return "is still in English"
    return None


def faults_in(path: Path, wanted: dict[Key, str]) -> Iterator[str]:
    known = {key_of(message): message.find("translation") for message in ET.parse(path).iter("message")}
    for key, file in wanted.items():
        if fault := fault_of(key.source, known.get(key)):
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
