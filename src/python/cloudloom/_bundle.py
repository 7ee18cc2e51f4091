"""The files that the wheel carries beside the package: Qt's SQLite driver, and the program, which draws the figures."""
from __future__ import annotations

import contextlib
import functools
import os
import re
import subprocess
from pathlib import Path

from . import _engine
from ._errors import InputError, RunError, warn

_BUNDLE = Path(__file__).resolve().parent / "bundle"


@functools.cache
def load_sqlite() -> None:
    # Two copies of SQLite in one process do not see each other's locks. If Python has loaded one, the driver takes it.
    with contextlib.suppress(ImportError):
        __import__("sqlite3")
    _engine.load_sqlite_driver(os.fsencode(_BUNDLE / "lib/plugins/sqldrivers/libqsqlite.so"))


def run_program(*arguments: bytes) -> None:
    """Widgets need a process of their own, since this one may have another Qt's application, or may fork."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
    environment["FONTCONFIG_FILE"] = str(_BUNDLE / "share/fontconfig/fonts.conf")
    environment["FONTCONFIG_PATH"] = str(_BUNDLE / "share/fontconfig")
    environment["LC_ALL"] = "C.UTF-8"
    ended = subprocess.run(
        [os.fsencode(_BUNDLE / "lib/cloudloom"), *arguments],
        env=environment,
        check=False,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    warn(re.findall("^warning: (.*)", ended.stderr, re.MULTILINE))
    if ended.returncode != 0:
        message = re.split("^error: ", ended.stderr, flags=re.MULTILINE)[-1].strip()
        raise (InputError if ended.returncode == 2 else RunError)(message or f"Exit status {ended.returncode}.")
