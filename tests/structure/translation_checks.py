#!/usr/bin/env python3
"""Gives the checks of translations/update.py right and wrong translations."""

import runpy
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

UPDATE = runpy.run_path(str(Path(__file__).resolve().parents[2] / "translations/update.py"))


def fault(language: str, source: str, translation: str | list[str]) -> str:
    """A list holds the plural forms of a string that the code gives a count."""
    element = ET.Element("translation")
    if isinstance(translation, str):
        element.text = translation
    else:
        for form in translation:
            ET.SubElement(element, "numerusform").text = form
    key = UPDATE["Key"](source, "", not isinstance(translation, str))
    return str(UPDATE["fault_of"](key, element, language) or "")


class Checks(unittest.TestCase):
    def test_right_forms_pass(self) -> None:
        self.assertEqual(fault("pt_BR", "%n {task|tasks} on %1", ["Uma tarefa em %1", "%n tarefas em %1"]), "")
        self.assertEqual(fault("zh_CN", "{The run|%n runs}", ["%n 次运行"]), "")

    def test_every_form_is_checked(self) -> None:
        source = "%n {task|tasks} on %1"
        self.assertIn("2 plural forms", fault("pt_BR", source, ["%n tarefas em %1"]))
        self.assertIn("not translated", fault("pt_BR", source, ["", "%n tarefas em %1"]))
        self.assertIn("slots", fault("pt_BR", source, ["%n tarefa", "%n tarefas em %1"]))
        self.assertIn("%n", fault("vi", source, ["tác vụ trên %1"]))
        self.assertIn("braces", fault("vi", source, [source]))

    def test_a_count_and_english_forms_go_together(self) -> None:
        self.assertIn("or neither", fault("vi", "%n tasks", ["%n tác vụ"]))
        self.assertIn("or neither", fault("vi", "%n {task|tasks}", "%n tác vụ"))

    def test_persian_has_no_dot_that_reads_as_zero(self) -> None:
        self.assertIn("digit", fault("fa", "%1 · %2", "%1 · %2"))
        self.assertEqual(fault("vi", "%1 · %2", "%1 · %2"), "")


if __name__ == "__main__":
    unittest.main()
