"""Experiments."""
from __future__ import annotations

import copy
import json
import os
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Union

from . import _engine
from ._errors import InputError, RunError, warn
from ._flags import Path, documented, flags_of, options_of, settings_of, spelled
from ._result import database
from ._scenario import Scenario, ScenarioLike, as_paths, as_scenario
from ._work import interruptibly

if TYPE_CHECKING:
    import pandas

Entrant = Union[str, Mapping[str, Any]]

_OPTIONS = options_of("compare", "threads", without=["--algorithms"])
_IMPORT_OPTIONS = options_of("import", without=["--platform"])


class Comparison:
    """The runs of an experiment and their statistics. It unpacks as `runs, statistics`. The data frames need pandas."""

    __module__ = "cloudloom"

    def __init__(self, statistics: dict[str, Any], table: dict[str, list[Any]]) -> None:
        self._statistics = statistics
        self._table = table

    @property
    def outcome(self) -> str:
        """Who wins, in words."""
        return str(self._statistics["outcome"])

    def to_dict(self) -> dict[str, Any]:
        """What "cloudloom compare --json" prints, with the tests across scenarios."""
        return copy.deepcopy(self._statistics)

    @property
    def runs(self) -> pandas.DataFrame:
        """A row for each run: scenario, algorithm, seed, value, the metrics, and the other columns of runs.csv."""
        import pandas

        frame = pandas.DataFrame(self._table)
        for column in frame.columns.intersection(["deterministic", "feasible", "knowsFuture", "paired"]):
            frame[column] = frame[column].map({"true": True, "false": False})
        return frame.astype({"seed": int, "evaluations": int})

    @property
    def statistics(self) -> pandas.DataFrame:
        """A row for each scenario and algorithm: n, successRate, mean, sd, median, ciLow, ciHigh and more."""
        return self._frame("algorithms", "algorithm")

    @property
    def pairs(self) -> pandas.DataFrame:
        """A row for each scenario and pair of algorithms: test, p, pHolm and a12."""
        return self._frame("pairs", "pair")

    def _frame(self, key: str, name: str) -> pandas.DataFrame:
        import pandas

        rows = [
            {"scenario": scenario["id"], **row} for scenario in self._statistics["scenarios"] for row in scenario[key]
        ]
        return pandas.DataFrame(rows).rename(columns={"id": name})

    def __iter__(self) -> Iterator[pandas.DataFrame]:
        return iter((self.runs, self.statistics))

    def __repr__(self) -> str:
        return f"<Comparison of {self._statistics['runs']['total']} runs: {self.outcome}>"


def _entrant(given: Entrant) -> tuple[bytes, bytes, list[bytes]]:
    if isinstance(given, str):
        return spelled(given.strip()), b"", []
    if not isinstance(given, Mapping) or "id" not in given or set(given) - {"id", "name", "parameters"}:
        raise InputError(f"{given!r} is neither an algorithm's id nor a dict with id and perhaps name and parameters.")
    return spelled(given["id"]), spelled(given.get("name")), settings_of(given.get("parameters", {}))


@documented(_OPTIONS)
def compare(
    scenarios: ScenarioLike | Iterable[ScenarioLike],
    algorithms: str | Iterable[Entrant] = (),
    *,
    parameters: Mapping[str, Any] | None = None,
    db: Path | None = None,
    **options: Any,
) -> Comparison:
    """Runs algorithms on scenarios over many seeds and tests the differences, as "cloudloom compare" does.

    The first scenario may be the path of an experiment file. An algorithm is an id, or a dict with "id" and perhaps
    "name" and "parameters". Any keyword that is no option is a parameter of all algorithms that have it, and
    `parameters` may name the owner, as in {"ga.population": 50}. With `db` the runs are stored there, the window opens
    the experiment, and the same call goes on where Ctrl+C stopped it. Raises RunError if every run fails.
    """
    given = [scenarios] if isinstance(scenarios, (Scenario, Mapping, str, os.PathLike)) else scenarios
    inputs: list[_engine.Scenario | bytes] = [
        as_scenario(each)._loaded if isinstance(each, (Scenario, Mapping)) else os.fsencode(each) for each in given
    ]
    entrants = [_entrant(each) for each in (algorithms.split(",") if isinstance(algorithms, str) else algorithms)]
    with as_paths(options, "platform") as options, tempfile.TemporaryDirectory() as scratch:
        flags = flags_of(options, _OPTIONS, parameters or {})
        unused = sorted(flags.keys() & _IMPORT_OPTIONS.keys())
        if unused and not all(isinstance(each, bytes) for each in inputs):
            raise InputError(f"{unused[0]} is for files, and a scenario is loaded already. Give it to load() instead.")
        flags["--db"] = [database(os.path.join(scratch, "runs.sqlite") if db is None else db)]
        answer = json.loads(interruptibly(lambda monitor: _engine.compare(inputs, entrants, flags, monitor)))
    statistics = answer["statistics"]
    if statistics["runs"]["failed"] == statistics["runs"]["total"]:
        raise RunError(answer["table"]["error"][0])
    warn(dict.fromkeys(answer["warnings"] + statistics["warnings"]))
    return Comparison(statistics, answer["table"])
