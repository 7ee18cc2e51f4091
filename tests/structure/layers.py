#!/usr/bin/env python3
"""Checks that the folders of src depend on each other in one direction.

The arguments list them from the bottom up. Folders that are joined by commas lie on one level.
"""
import doctest
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"
# It declares a constant that the build generates, and belongs to no folder.
VERSION_HEADER = "engine/version.h"

# For each type, the files that must not name it. Algorithms get no World, and what serves a dispatcher no Problem.
HIDDEN = {
    "World": r"engine/(prediction|bounds|planning|dispatch|consolidation|search|loom|exact|algorithms|scripting)/",
    "Problem": r"engine/(dispatch/(?!beliefs\.)|consolidation/)",
}


def faults(name: str, text: str, order: list[str]) -> Iterator[str]:
    """
    >>> list(faults("b/x.h", '#include "a/y.h"\\n#include "b/y.h"', ["a", "b"]))
    []
    >>> list(faults("a/x.h", '#include "b/y.h"', ["a", "b"]))
    ['includes b/y.h, which lies above it']
    >>> list(faults("c/x.h", "", ["a", "b"]))
    ['is in no folder that cmake/Targets.cmake lists']
    >>> list(faults("engine/dispatch/x.h", "const Problem& problem;", ["engine/dispatch"]))
    ['names Problem, which it may not see']
    >>> list(faults("a/x.cpp", "std::filesystem::exists(path);", ["a"]))
    ['uses std::filesystem, which fails on Windows; see model/formats/paths.h']
    """

    def level(path: str) -> int:
        holds = [any(path.startswith(folder + "/") for folder in folders.split(",")) for folders in order]
        return holds.index(True) if any(holds) else len(order)

    if level(name) == len(order):
        yield "is in no folder that cmake/Targets.cmake lists"
    for included in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        if included != VERSION_HEADER and level(included) > level(name):
            yield f"includes {included}, which lies above it"
    code = re.sub(r'//.*|"(\\.|[^"\\\n])*"', "", text)
    for hidden, files in HIDDEN.items():
        if re.match(files, name) and re.search(rf"\b{hidden}\b", code):
            yield f"names {hidden}, which it may not see"
    if "std::filesystem" in code and not name.endswith("_posix.cpp"):
        yield "uses std::filesystem, which fails on Windows; see model/formats/paths.h"


def main() -> int:
    names = sorted(path.relative_to(SOURCES).as_posix() for path in SOURCES.rglob("*") if path.suffix in (".h", ".cpp"))
    found = [
        f"src/{name} {fault}"
        for name in names
        if name != VERSION_HEADER
        for fault in faults(name, (SOURCES / name).read_text(encoding="utf-8"), sys.argv[1:])
    ]
    print("\n".join(found) or f"{len(names)} files keep the order")
    return 1 if found or not names or doctest.testmod().failed else 0


if __name__ == "__main__":
    sys.exit(main())
