#!/usr/bin/env python3
"""Checks that no file counts on a precompiled header, or on its neighbours in a unity build, for a library's names.

A file that names something of the standard library, Qt, QCustomPlot or nlohmann must include its header, itself or
through the project's headers. Compiling each file alone would prove more, but takes longer than the rest of CI.

usage: includes.py [--fix] QT_INCLUDE_FOLDER
"""
import doctest
import functools
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A name in std that is not here is a fault too, so that the list stays whole.
STANDARD = {
    "algorithm": r"ranges::(?!views|range$|subrange|iota_view|size|distance)\w+|(all|any|none)_of|adjacent_find|clamp"
    "|iter_swap|move_backward"
    r"|(copy|fill)(_n)?|(count|find)(_if|_if_not)?|m(in|ax|inmax)(_element)?|nth_element|partition_point"
    r"|(push|pop|make|sort)_heap|reverse|rotate|(stable_|partial_)?sort|unique|(lower|upper)_bound|transform|equal"
    r"|generate(_n)?|replace(_if)?",
    "any": "any(_cast)?",
    "array": "array|to_array",
    "atomic": r"atomic|memory_order\w*",
    "bit": "bit_(cast|ceil|floor|width)|count[lr]_(one|zero)|has_single_bit|popcount",
    "cctype": "is(alnum|alpha|digit|space)|to(lower|upper)",
    "charconv": "(to|from)_chars|chars_format",
    "chrono": "chrono",
    "cmath": "remainder|abs|a?(sin|cos|tan)|atan2|cbrt|ceil|erfc?|exp(2|m1)?|floor|fmod|(fr|ld)exp|hypot|is(finite|inf|nan|normal)|lerp"
    "|l{0,2}round|log(10|1p|2)?|nan|nextafter|pow|sqrt|trunc|[lt]gamma",
    "concepts": "derived_from|integral|same_as|invocable|floating_point",
    "condition_variable": "condition_variable",
    "csignal": "signal|raise",
    "cstdint": r"u?int\d+_t",
    "cstdio": "FILE",
    "cstdlib": "_Exit|div|free|malloc|realloc|getenv",
    "cstring": "mem(cpy|cmp|chr|set)|str(len|cmp|error)",
    "ctime": "clock|clock_t|time_t",
    "deque": "deque",
    "exception": "exception|(make_)?exception_ptr|(current|rethrow)_exception",
    "filesystem": "filesystem",
    "fstream": "[io]?fstream",
    "functional": "bind_front|c?ref|function|(greater|less)(_equal)?|hash|identity|invoke|minus|negate|(not_)?equal_to|not_fn"
    "|mem_fn|plus",
    "future": "async|future(_status)?|launch|packaged_task|promise",
    "iomanip": "quoted|setprecision|setw",
    "iostream": "cerr|cin|cout",
    "istream": "ios|istream|ws",
    "iterator": r"(back_)?inserter|make_reverse_iterator|distance|\w+_iterator_tag|next|prev",
    "limits": "numeric_limits",
    "list": "list",
    "map": "(multi)?map",
    "memory": "make_(shared|unique)|(shared|unique|weak)_ptr|to_address",
    "memory_resource": "pmr",
    "mutex": "lock_guard|mutex|(scoped|unique)_lock|call_once|once_flag|defer_lock",
    "new": "bad_alloc",
    "numbers": "numbers",
    "numeric": "accumulate|inner_product|iota|midpoint|partial_sum|reduce|gcd",
    "optional": "optional|nullopt",
    "ostream": "ostream",
    "queue": "(priority_)?queue",
    "random": "mt19937_64",
    "ranges": r"views|ranges::\w+",
    "set": "(multi)?set",
    "span": "span|as_bytes",
    "sstream": "[io]?stringstream",
    "stdexcept": "(logic|range|runtime|length)_error|out_of_range|invalid_argument",
    "streambuf": "streambuf|streamsize",
    "string": "w?string|to_string|getline",
    "string_view": "string_view",
    "system_error": "errc|error_code|generic_category|system_error",
    "thread": "j?thread|this_thread",
    "tuple": "ignore|tie|tuple|apply",
    "type_traits": r"\w+_[tv](?<!size_t)(?<!ptrdiff_t)",
    "typeindex": "type_index",
    "unordered_map": "unordered_(multi)?map",
    "unordered_set": "unordered_set",
    "utility": "as_const|cmp_less|exchange|in_place|(make_)?index_sequence|pair",
    "variant": "get_if|holds_alternative|variant|visit|monostate",
    "vector": "vector",
}
# These come with whatever they are used on.
UBIQUITOUS = "size_t|ptrdiff_t|s?size|move|forward|swap|get|erase(_if)?|initializer_list|begin|end"

# Code that needs a header whose class it need not name.
IMPLIED = {
    r"\bQCP\w*|\bQCustomPlot\b": "qcustomplot.h",
    r"\bnlohmann::": "nlohmann/json.hpp",
    r"\bqApp\b": "QApplication",
    r"\bq(Debug|Warning|Fatal)\(": "QDebug",
    r"\bqScopeGuard\b": "QScopeGuard",
    r"\bQ(COMPARE|VERIFY2?|FETCH|SKIP|TRY_\w+)\(": "QTest",
    r"([hH]eader)\(\)->": "QHeaderView",
    r"ScrollBar\(\)->": "QScrollBar",
    r"\bstyle\(\)->": "QStyle",
    r"\b[lL]ayout\(\)->": "QLayout",
    r"\b(screen|primaryScreen)\(\)->": "QScreen",
    r"\bclipboard\(\)->": "QClipboard",
    r"\bmimeData\(\)->": "QMimeData",
    r"\bstatusBar\(\)->": "QStatusBar",
    r"\bmenuBar\(\)->": "QMenuBar",
    r"\btabBar\(\)->": "QTabBar",
    r"\blineEdit\(\)->": "QLineEdit",
    r"\bbutton\(QDialogButtonBox::|\baddButton\(.*Role\)": "QPushButton",
    r"\baddAction\(": "QAction",
}

INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)
NOT_CODE = re.compile(r'''R"(\w*)\(.*?\)\1"|//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'|#include[^\n]*''', re.DOTALL)


@functools.cache
def standard_header(name: str) -> str | None:
    """
    >>> [standard_header(name) for name in ("ranges::sort", "ranges::subrange", "int64_t", "size_t", "regex")]
    ['algorithm', 'ranges', 'cstdint', None, 'the header of std::regex, which includes.py must learn']
    """
    if re.fullmatch(UBIQUITOUS, name):
        return None
    found = (header for header, names in STANDARD.items() if re.fullmatch(names, name))
    return next(found, f"the header of std::{name}, which includes.py must learn")


def sure_includes(text: str) -> list[str]:
    """Those of a library's header that no condition but its include guard governs.

    >>> sure_includes("#ifndef A_H\\n#include <a>\\n#if OLD\\n#include <b>\\n#endif\\n#include <c>\\n#endif")
    ['a', 'c']
    """
    found: list[str] = []
    doubtful: list[bool] = []
    for word, rest in re.findall(r"^\s*#\s*(if\w*|endif|include)\b(.*)", text, re.MULTILINE):
        if word == "endif":
            doubtful.pop()
        elif word != "include":
            doubtful.append(bool(doubtful) or word != "ifndef" or not re.search(r"_H$|MODULE", rest.strip()))
        elif not any(doubtful):
            found.append(rest.strip()[1:].replace(">", '"').split('"')[0])
    return found


class Checker:
    def __init__(self, qt: Path) -> None:
        self.qt = {path.name: path for path in qt.glob("Qt*/[Qq]*") if path.is_file()}
        self.given: dict[Path, set[str]] = {}

    def brought_by(self, header: str) -> set[str]:
        """With all that a header of Qt includes of Qt. What it includes of the standard library is not promised."""
        path = self.qt.get(Path(header).name)
        if not path:
            return {header} | (self.brought_by("QWidget") if header == "qcustomplot.h" else set())
        if path not in self.given:
            self.given[path] = {path.name}
            text = path.read_text(encoding="utf-8")
            # A module's own header lists some classes under the features that they belong to.
            whole = path.name == path.parent.name or path.name.endswith("Depends")
            for name in [name for _, name in INCLUDE.findall(text)] if whole else sure_includes(text):
                self.given[path] |= self.brought_by(name) if Path(name).name in self.qt else set()
        return self.given[path]

    def given_to(self, path: Path) -> set[str]:
        """The libraries' headers that one of our files reaches."""
        if path not in self.given:
            self.given[path] = set()
            for bracket, name in INCLUDE.findall(path.read_text(encoding="utf-8")):
                ours = [folder / name for folder in (ROOT / "src", ROOT / "tests") if (folder / name).is_file()]
                self.given[path] |= self.given_to(ours[0]) if bracket == '"' and ours else self.brought_by(name)
        return self.given[path]

    def defining(self, header: str) -> str:
        """QLabel only forwards to qlabel.h."""
        return Path(INCLUDE.findall(self.qt[header].read_text())[0][1]).name if header in self.qt else header

    def lacking(self, path: Path) -> list[str]:
        code = NOT_CODE.sub("", path.read_text(encoding="utf-8"))
        needed = {standard_header(name) for name in re.findall(r"\bstd::((?:ranges::)?\w+)", code)}
        needed |= {header for use, header in IMPLIED.items() if re.search(use, code)}
        classes = set(re.findall(r"\bQ[A-Z]\w*", code)) & self.qt.keys()
        declared = set(re.findall(r"\bclass (\w+);", code))
        if path.suffix == ".h":
            classes -= declared
        elif path.with_suffix(".h").is_file():
            # It uses the members that its header only declares.
            classes |= set(re.findall(r"\bclass (Q\w+);", path.with_suffix(".h").read_text("utf-8"))) & self.qt.keys()
        missing = {name for name in needed | classes if name and self.defining(name) not in self.given_to(path)}
        # Leaves out those that another brings along.
        for name in sorted(missing):
            if any(self.defining(name) in self.brought_by(other) for other in missing - {name}):
                missing.remove(name)
        return sorted(missing)


def with_include(text: str, header: str) -> str:
    """Our headers come first, then Qt's, other libraries' and the standard ones, each kind in a sorted block.

    >>> print(with_include('#include "a.h"\\n\\n#include <set>\\n\\nint x;', "QLabel"))
    #include "a.h"
    <BLANKLINE>
    #include <QLabel>
    <BLANKLINE>
    #include <set>
    <BLANKLINE>
    int x;
    """

    def kind(line: str) -> int:
        return next(place for place, sign in enumerate(('pragma|"', "<Q", r"[./]", "")) if re.search(sign, line))

    new = f"#include <{header}>"
    lines = text.split("\n")
    top = next(place for place, line in enumerate(lines) if line and not re.match("#include|#pragma|//", line))
    heads = [place for place in range(top) if lines[place].startswith("#")]
    alike = [place for place in heads if kind(lines[place]) == kind(new)]
    if alike:
        lines.insert(next((place for place in alike if lines[place] > new), alike[-1] + 1), new)
    else:
        after = max((place + 1 for place in heads if kind(lines[place]) < kind(new)), default=0)
        lines[after:after] = ["", new] if after else [new, ""]
    return "\n".join(lines)


def main() -> int:
    checker = Checker(Path(sys.argv[-1]))
    paths = [path for ending in ("h", "cpp") for top in ("src", "tests") for path in (ROOT / top).rglob(f"*.{ending}")]

    @functools.cache
    def depth(path: Path) -> int:
        names = [name for bracket, name in INCLUDE.findall(path.read_text(encoding="utf-8")) if bracket == '"']
        below = [top / name for name in names for top in (ROOT / "src", ROOT / "tests") if (top / name).is_file()]
        return 1 + max(map(depth, below), default=0)

    faults = 0
    # From the bottom up, so that a file is not given what a header of its own is about to get.
    for path in sorted(paths, key=lambda path: (depth(path), path)):
        for header in checker.lacking(path):
            if "--fix" in sys.argv and " " not in header:
                path.write_text(with_include(path.read_text(encoding="utf-8"), header), encoding="utf-8")
                del checker.given[path]
                checker.given_to(path)
            else:
                print(f"{path.relative_to(ROOT)} does not include <{header}>")
                faults += 1
    if faults:
        print(f"To add them: tests/structure/includes.py --fix {sys.argv[-1]}")
    return 1 if faults or "QWidget" not in checker.qt or doctest.testmod().failed else 0


if __name__ == "__main__":
    sys.exit(main())
