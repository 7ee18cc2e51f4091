#!/usr/bin/env python3
"""Checks that the programs for Linux and for Windows make the same files and schedules, and read each other's databases.

usage: same_results.py LINUX_PROGRAM WINDOWS_PROGRAM
"""
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
RUNS = """SELECT algorithm, seed, position, status, evaluations, lower_bound, value, schedule,
    (SELECT group_concat(name || printf('=%!.17g', value)) FROM metrics WHERE run = runs.id AND solution = position)
    FROM runs LEFT JOIN solutions ON run = runs.id ORDER BY 1, 2, 3"""


class Side:
    """One of the two programs, with a folder of its own."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.command = command
        self.folder = folder
        for inputs in ("examples", "scripts"):
            shutil.copytree(RESOURCES / inputs, folder, dirs_exist_ok=True)

    def answer(self, *arguments: str) -> Any:
        done = subprocess.run([*self.command, *arguments, "--json"], cwd=self.folder, capture_output=True, check=False,
                              stdin=subprocess.DEVNULL)
        if done.returncode != 0:
            sys.exit(f"{' '.join([*self.command, *arguments])} failed: {done.stderr.decode(errors='replace')}")
        return json.loads(done.stdout)

    def generated(self, name: str, *arguments: str) -> bytes:
        self.answer("generate", *arguments, "-o", f"{name}.cloudloom")
        return (self.folder / f"{name}.cloudloom").read_bytes()

    def stored(self, database: str, *arguments: str) -> list[Any]:
        self.answer(*arguments, "--db", database)
        with closing(sqlite3.connect(self.folder / database)) as connection:
            return connection.execute(RUNS).fetchall()


def generator_calls(generators: list[Any]) -> Iterator[tuple[str, list[str]]]:
    """Each generator as it is, and with each other choice of each of its parameters."""
    needs = {"stream": ["14-heft-paper.cloudloom"], "datasets": ["--base", "02-render-farm.cloudloom"]}
    for generator in generators:
        name = generator["id"]
        call = [name, *needs.get(name, []), "--seed", "7"]
        yield name, call
        for parameter in generator["parameters"]:
            for choice in parameter.get("choices", [])[1:]:
                yield f"{name}-{choice}", [*call, "--set", f"{parameter['id']}={choice}"]


def comparisons(linux: Side, windows: Side) -> Iterator[tuple[str, int, list[str]]]:
    """What was compared, how many of it, and those that differ."""
    calls = dict(generator_calls(linux.answer("generate")))
    yield "generated files", len(calls), [
        name for name, call in calls.items() if linux.generated(name, *call) != windows.generated(name, *call)]

    def runs(name: str, *arguments: str) -> tuple[str, int, list[str]]:
        ours, theirs = (side.stored(name + ".db", *arguments) for side in (linux, windows))
        return f"schedules of {name}", len(ours), sorted({row[0] for row in {*ours} ^ {*theirs}})

    built_in = ",".join(each["id"] for each in linux.answer("algorithms") if each["id"] not in ("lua", "external"))
    for name in [*sorted(path.stem for path in (RESOURCES / "examples").glob("*.cloudloom")), "bag-pareto", "montage"]:
        yield runs(name, "compare", name + ".cloudloom", "--algorithms", built_in, "--seeds", "2", "--evaluations", "2000")
    for name in ("dispatcher", "grey_wolf", "list_rule"):
        yield runs(name, "run", "montage.cloudloom", "--algorithm", "lua", "--set", f"script={name}.lua")

    sizing = "capacity --class 30,0.5,0.95 --service-rate 8 --simulate --service-times lognormal --requests 20000".split()
    ours, theirs = (side.answer(*sizing) | {"seconds": None} for side in (linux, windows))
    yield "sizings of a pool", 1, [] if ours == theirs else ["capacity"]

    for name, source, target in (("on Windows", linux, windows), ("on Linux", windows, linux)):
        shutil.copyfile(source.folder / "montage.db", target.folder / "moved.db")
        ids = [str(run["id"]) for run in source.answer("runs", "--db", "montage.db") if run["algorithm"] == "loom"]
        yield f"moved runs made again {name}", len(ids), [
            run for run in ids if target.answer("rerun", run, "--db", "moved.db", "--tasks")["tasks"] !=
            source.answer("show", run, "--db", "montage.db", "--tasks")["tasks"]]


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    failed = False
    with tempfile.TemporaryDirectory() as work:
        linux = Side([str(Path(sys.argv[1]).resolve())], Path(work, "linux"))
        windows = Side(["wine", str(Path(sys.argv[2]).resolve())], Path(work, "windows"))
        for subject, count, different in comparisons(linux, windows):
            print(f"{count} {subject}: {'different for ' + ', '.join(different) if different else 'the same'}", flush=True)
            failed = failed or count == 0 or bool(different)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
