"""Runs and their results."""
from __future__ import annotations

import copy
import functools
import json
import os
import pathlib
import tempfile
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _bundle, _engine
from ._errors import Interrupted, RunError, warn
from ._flags import Flags, Path, documented, flag_of, flags_of, options_of, settings_of, spelled
from ._scenario import Scenario, ScenarioLike, as_scenario
from ._work import interruptibly

if TYPE_CHECKING:
    import pandas

_RUN_OPTIONS = options_of("run", without=["--algorithm"])


def database(db: Path | None) -> bytes:
    _bundle.load_sqlite()
    return os.fsencode(_engine.history() if db is None else db)


class Result:
    """A validated run. In a notebook it shows its Gantt chart.

    Each key of the command line's JSON is an item, as in result["lowerBound"], and an attribute: result.lower_bound.
    """

    __module__ = "cloudloom"

    status: str
    scenario: str
    algorithm: str
    parameters: dict[str, Any]
    seed: int
    objective: str
    larger_is_better: bool
    deadline: float | None
    budget: float | None
    value: float
    feasible: bool
    lower_bound: float
    makespan_bound: float
    optimal: bool
    evaluations: int
    finished: int
    rejected: int
    seconds: dict[str, float]
    metrics: dict[str, float]
    leases: list[dict[str, Any]]
    notes: list[str]
    created: str
    version: str
    # These are None where the JSON has no such key.
    id: int | None = None
    error: str | None = None
    recovery: str | None = None
    replications: dict[str, Any] | None = None
    solutions: list[dict[str, Any]] | None = None

    def __init__(self, record: _engine.Result) -> None:
        self._record = record
        self._json: dict[str, Any] = json.loads(record.json())
        for key, value in self._json.items():
            setattr(self, flag_of(key)[2:].replace("-", "_"), value)

    def __getitem__(self, key: str) -> Any:
        return self.tasks if key == "tasks" else self._json[key]

    def to_dict(self) -> dict[str, Any]:
        """What "cloudloom run --json" prints."""
        return copy.deepcopy(self._json)

    @functools.cached_property
    def tasks(self) -> dict[str, NDArray[Any]]:
        """The arrays id, vm (its id), start, finish, computeStart, computeEnd and attempts, in file order."""
        ids = json.loads(self._record.ids() or '{"tasks": [], "vms": []}')
        columns = {
            key: np.frombuffer(buffer, np.intc if key in ("vm", "attempts") else np.float64)
            for key, buffer in self._record.tasks().items()
        }
        vms = columns["vm"]
        return {"id": np.array(ids["tasks"][: len(vms)], object), **columns, "vm": np.array(ids["vms"], object)[vms]}

    def to_frame(self) -> pandas.DataFrame:
        """`tasks` as a data frame. It needs pandas."""
        import pandas

        return pandas.DataFrame(self.tasks)

    def store(self, db: Path | None = None) -> int:
        """Adds the run to a database that the window opens, or else to the window's history. Returns its id there."""
        self.id = self._json["id"] = number = self._record.store(database(db))
        return number

    def export(
        self,
        path: Path,
        chart: str | None = None,
        *,
        preset: str | None = None,
        colour_by: str | None = None,
        solution: int | None = None,
        at: float | None = None,
        follow: str | None = None,
        **settings: Any,
    ) -> None:
        """Writes a chart as "cloudloom export" does: .pdf, .svg or .png, or its data as .csv, .md or .tex.

        Without `chart` it is the Gantt chart. Other keywords are the settings of the figure, such as width.
        """
        given = {
            "output": path,
            "chart": chart,
            "preset": preset,
            "colour-by": colour_by,
            "solution": solution,
            "at": at,
            "follow": follow,
        }
        arguments = [spelled(f"--{name}=") + spelled(value) for name, value in given.items() if value is not None]
        with tempfile.TemporaryDirectory() as folder:
            db = database(os.path.join(folder, "run.sqlite"))
            _bundle.run_program(
                b"export",
                spelled(self._record.store(db)),
                b"--db=" + db,
                *arguments,
                *(b"--set=" + setting for setting in settings_of(settings)),
            )

    def _repr_svg_(self) -> str | None:
        if not self.metrics:
            return None
        with tempfile.TemporaryDirectory() as folder:
            figure = pathlib.Path(folder, "chart.svg")
            self.export(figure, preset="slide")
            return figure.read_text(encoding="utf-8")

    def __reduce__(self) -> tuple[Any, ...]:
        with tempfile.TemporaryDirectory() as folder:
            db = pathlib.Path(folder, "run.sqlite")
            number = self._record.store(database(db))
            return _unpickled, (db.read_bytes(), number), {"id": self.id, "_json": self._json}

    def __repr__(self) -> str:
        outcome = self.status if self.value is None else f"{self.objective} = {self.value:.10g}"
        return f"<Result of {self.algorithm} on {self.scenario!r}: {outcome}>"


def _unpickled(content: bytes, number: int) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        db = pathlib.Path(folder, "run.sqlite")
        db.write_bytes(content)
        return load_run(number, db)


def request_for(scenario: Scenario, algorithm: str, flags: Flags) -> _engine.Request:
    return _engine.Request(scenario._loaded, {**flags, "--algorithm": [spelled(algorithm)]})


def perform(scenario: Scenario, request: _engine.Request, db: Path | None = None) -> Result:
    def finish(record: _engine.Result) -> Result:
        result = Result(record)
        if db is not None and record.ids():
            try:
                result.store(db)
            except Exception as cause:
                raise failure(f"The run was not stored. {cause}", result) from cause
        return result

    def failure(message: str, result: Result) -> RunError:
        error = RunError(message)
        error.result = result
        return error

    def stopped(record: _engine.Result) -> None:
        interrupt = Interrupted()
        interrupt.result = finish(record)
        raise interrupt from None

    if db is not None:
        _engine.require_writable(database(db))
    result = finish(interruptibly(lambda monitor: _engine.run(scenario._loaded, request, monitor), stopped))
    if result.error is not None:
        raise failure(result.error, result)
    told = scenario.summary["warnings"]
    warn(note for note in result.notes if note not in told)
    return result


@documented(_RUN_OPTIONS)
def run(
    scenario: ScenarioLike,
    algorithm: str,
    *,
    parameters: Mapping[str, Any] | None = None,
    db: Path | None = None,
    **options: Any,
) -> Result:
    """Schedules a scenario with one algorithm, as "cloudloom run" does. With `db`, it also stores the run there.

    Any keyword that is no option is a parameter of the algorithm, as are the items of `parameters`.
    Raises InputError if the run cannot start, RunError if it fails, and Interrupted after Ctrl+C.
    """
    scenario = as_scenario(scenario)
    return perform(scenario, request_for(scenario, algorithm, flags_of(options, _RUN_OPTIONS, parameters or {})), db)


def load_run(id: int, db: Path | None = None) -> Result:
    """A stored run, from a database or else from the window's history. It starts none of the run's code."""
    return Result(_engine.load_run(database(db), id))


def algorithms() -> list[dict[str, Any]]:
    """The algorithms with their parameters, as "cloudloom algorithms --json" lists them."""
    return list(json.loads(_engine.algorithms()))
