"""Exceptions and warnings. Their messages are the command line's."""
from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._result import Result


class InputError(ValueError):
    """A file, an option, a plan or an action is at fault. The command line ends with status 2 for these."""

    __module__ = "cloudloom"


class RunError(RuntimeError):
    """A run failed. `result` has its record, if there is one."""

    __module__ = "cloudloom"
    result: Result | None = None


class Interrupted(KeyboardInterrupt):
    """Ctrl+C stopped a run. `result` has its record, with a search's best plan so far."""

    __module__ = "cloudloom"
    result: Result


class InputWarning(UserWarning):
    """Something that a reader of the figures should know, such as that records were skipped or tasks rejected."""

    __module__ = "cloudloom"


def warn(messages: Iterable[str]) -> None:
    """At the line of the user's code that called the package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for message in messages:
        warnings.warn(message, InputWarning, level)
