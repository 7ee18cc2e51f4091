"""Scenarios from files, dicts and generators."""
from __future__ import annotations

import contextlib
import json
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Union

import numpy as np

from . import _engine
from ._errors import InputError, warn
from ._flags import Path, documented, flags_of, options_of, spelled
from ._work import interruptibly

ScenarioLike = Union["Scenario", Path, Mapping[str, Any]]

_LOAD_OPTIONS = options_of("load")
_GENERATE_OPTIONS = options_of("generate")


def _plain(value: object) -> object:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a value of the type {type(value).__name__} has no place in it")


def _text_of(scenario: Mapping[str, Any]) -> bytes:
    try:
        return json.dumps(
            {"format": "cloudloom-scenario", "version": 1, **scenario}, default=_plain, allow_nan=False
        ).encode()
    except (TypeError, ValueError) as error:
        raise InputError(f"The dict is no scenario: {error}.") from None


class Scenario:
    """A checked platform and workload. It never changes, so threads may share it, and it can be pickled.

    Scenario(source, **import_options) is the same as load().
    """

    __module__ = "cloudloom"

    def __init__(self, source: ScenarioLike, **import_options: Any) -> None:
        text = None
        if isinstance(source, Scenario):
            text = source._loaded.text().encode()
        elif isinstance(source, Mapping):
            text = _text_of(source)
        with as_paths(import_options, "platform") as options:
            flags = flags_of(options, _LOAD_OPTIONS)
            flags["INPUT"] = [b"scenario" if isinstance(source, (Scenario, Mapping)) else os.fsencode(source)]
            self._adopt(interruptibly(lambda monitor: _engine.load(flags, text, monitor)))

    def _adopt(self, loaded: _engine.Scenario) -> None:
        self._loaded = loaded
        warn(self.summary["warnings"])

    @property
    def summary(self) -> dict[str, Any]:
        """What "cloudloom inspect --json" prints: the counts of tasks, edges and VMs, the warnings, and more."""
        return dict(json.loads(self._loaded.summary))

    @property
    def name(self) -> str:
        """Its own, or else that of its file."""
        return str(self.summary["name"])

    def to_dict(self) -> dict[str, Any]:
        """A copy in the form of a scenario file, to change and to give to load()."""
        return dict(json.loads(self._loaded.text()))

    def save(self, path: Path) -> None:
        """Writes a scenario file, which the window opens, or by the file's ending .csv, .swf or .dot."""
        warn(json.loads(self._loaded.save(os.fsencode(path))))

    def __deepcopy__(self, memo: object) -> Scenario:
        return self

    def __repr__(self) -> str:
        summary = self.summary
        counts = [
            f"{key}={summary[key]}" for key in ("tasks", "edges", "services", "vms", "vmTypes") if summary.get(key)
        ]
        return f"<Scenario {summary['name']!r}: {', '.join(counts)}>"


def as_scenario(source: ScenarioLike) -> Scenario:
    return source if isinstance(source, Scenario) else Scenario(source)


@contextlib.contextmanager
def as_paths(options: Mapping[str, Any], *keys: str) -> Iterator[dict[str, Any]]:
    """The options, in which any scenario under these keys, alone or in a list, is replaced by a file that holds it."""
    with contextlib.ExitStack() as files:

        def stand_in(value: Any) -> Any:
            if isinstance(value, (list, tuple)):
                return [stand_in(each) for each in value]
            if not isinstance(value, (Scenario, Mapping)):
                return value
            path = os.path.join(files.enter_context(tempfile.TemporaryDirectory()), "scenario.cloudloom")
            with open(path, "wb") as file:
                file.write(value._loaded.text().encode() if isinstance(value, Scenario) else _text_of(value))
            return path

        yield {key: stand_in(value) if key in keys else value for key, value in options.items()}


@documented(_LOAD_OPTIONS)
def load(path: ScenarioLike, **import_options: Any) -> Scenario:
    """Reads and checks a scenario: any file that Cloudloom imports, or a dict in the form of a scenario file.

    Given a Scenario, it applies the options to a copy. Raises InputError with the place and the cause.
    """
    return Scenario(path, **import_options)


@documented(_GENERATE_OPTIONS)
def generate(generator: str, workflows: Sequence[ScenarioLike] = (), **options: Any) -> Scenario:
    """Makes a workload, datasets or a platform from a seed. Other keywords are the generator's parameters.

    generators() lists them. `workflows` are those of which the generator "stream" makes copies.
    """
    with as_paths({**options, "workflows": list(workflows)}, "base", "workflows") as given:
        paths = [spelled(path) for path in given.pop("workflows")]
        flags = {**flags_of(given, _GENERATE_OPTIONS, {}), "GENERATOR": [spelled(generator)], "WORKFLOW": paths}
        scenario = Scenario.__new__(Scenario)
        scenario._adopt(_engine.generate(flags))
    return scenario


def generators() -> list[dict[str, Any]]:
    """The generators with their parameters, as "cloudloom generate --json" lists them."""
    return list(json.loads(_engine.generators()))
