"""Spells keyword arguments as the command line's flags, which the engine then reads by its one set of rules."""
from __future__ import annotations

import json
import os
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, Union

import numpy as np

from . import _engine

Path = Union[str, "os.PathLike[str]"]
Flags = dict[str, list[bytes]]
Options = Mapping[str, Mapping[str, Any]]
Documented = TypeVar("Documented")

_OPTIONS: dict[str, Options] = json.loads(_engine.options())


def options_of(*uses: str, only: Iterable[str] = (), without: Iterable[str] = ()) -> Options:
    return {
        flag: option
        for use in uses
        for flag, option in _OPTIONS[use].items()
        if flag not in ("--set", *without) and (not only or flag in only)
    }


def _keyword(flag: str) -> str:
    return flag[2:].replace("-", "_")


def flag_of(keyword: str) -> str:
    """Also for the spelling that experiment files have, as in referenceMips."""
    return "--" + re.sub("[A-Z]", r"-\g<0>", keyword).replace("_", "-").lower()


def documented(options: Options) -> Callable[[Documented], Documented]:
    """Ends a docstring with the engine's help on these options."""

    def extend(item: Documented) -> Documented:
        lines = [
            textwrap.fill(
                f"{_keyword(flag)}: {option['help']}", 116, initial_indent=" " * 8, subsequent_indent=" " * 12
            )
            for flag, option in options.items()
        ]
        item.__doc__ = "\n".join([(item.__doc__ or "").rstrip(), "", "    Options:", *lines, ""])
        return item

    return extend


def _is_list(value: object) -> bool:
    return isinstance(value, (list, tuple, range)) or (isinstance(value, np.ndarray) and value.ndim > 0)


def spelled(value: Any) -> bytes:
    if isinstance(value, (bool, np.bool_)):
        return b"true" if value else b"false"
    if isinstance(value, (bytes, os.PathLike)):
        return os.fsencode(value)
    if _is_list(value):
        return b",".join(map(spelled, value))
    return b"" if value is None else str(value).encode("utf-8", "surrogateescape")


def settings_of(values: Mapping[str, Any]) -> list[bytes]:
    return [spelled(name) + b"=" + spelled(value) for name, value in values.items()]


def flags_of(keywords: Mapping[str, Any], options: Options, parameters: Mapping[str, Any] | None = None) -> Flags:
    """With `parameters`, any keyword that is no option joins them. None leaves an option out."""
    flags: Flags = {}
    others = {}
    for keyword, value in keywords.items():
        flag = flag_of(keyword)
        if flag not in options:
            others[keyword] = value
        elif value is None or (options[flag]["switch"] and not value):
            continue
        elif isinstance(value, Mapping):
            flags[flag] = settings_of(value)
        else:
            flags[flag] = [
                spelled(each) for each in (value if options[flag]["repeated"] and _is_list(value) else [value])
            ]
    if parameters is not None:
        flags["--set"] = settings_of({**parameters, **others})
    elif others:
        raise TypeError(f"Unknown option {next(iter(others))}. The options are: {', '.join(map(_keyword, options))}.")
    return {flag: values for flag, values in flags.items() if values}
