"""The objective as a function, for optimisers."""
from __future__ import annotations

import functools
import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._errors import InputError
from ._flags import documented, flags_of, options_of
from ._result import Result, perform, request_for
from ._scenario import ScenarioLike, as_scenario
from ._work import interruptibly

_OPTIONS = {**options_of("objective", "threads"), **options_of("run", only=["--seed", "--recovery", "--replications"])}
_NATIVE_TYPES = {np.dtype(name) for name in ("int64", "int32", "int16", "int8", "uint16", "uint8")}


def _vm_numbers(plans: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(plans)
    except ValueError:
        raise InputError("The plans must all have the same length.") from None
    if array.ndim not in (1, 2):
        raise InputError(f"Plans need an array with a row for each, but this one has the shape {array.shape}.")
    # Optimisers often keep whole numbers as floats. Rounding any other would hide a mistake.
    whole = array.dtype.kind in "iu" or (
        array.dtype.kind == "f" and ((array == np.floor(array)) & (abs(array) < 2**62)).all()
    )
    if not whole:
        raise InputError("A plan holds the numbers of VMs, so its entries must be whole numbers.")
    if array.dtype in _NATIVE_TYPES and array.flags.c_contiguous and array.flags.aligned:
        return array
    return np.array(array, array.dtype if array.dtype in _NATIVE_TYPES else np.int64, order="C")


@documented(_OPTIONS)
class Evaluator:
    """Scores plans as the built-in searches do. A plan has each task's VM, by its number from 0.

    Each VM takes its tasks in the order `order`. Plans are scored by the scenario's stated times; seed, recovery and
    replications are for result(). Threads may share an evaluator, and it can be pickled.
    """

    __module__ = "cloudloom"

    def __init__(self, scenario: ScenarioLike, **options: Any) -> None:
        self.scenario = as_scenario(scenario)
        self._options = options
        request = request_for(self.scenario, "given-plan", flags_of(options, _OPTIONS))
        self._scorer = interruptibly(lambda monitor: _engine.Scorer(self.scenario._loaded, request, monitor))
        ids = json.loads(self._scorer.ids())
        self.task_ids: list[str] = ids["tasks"]
        """By a plan's column. Tasks that fit no VM are rejected, and have none."""
        self.vm_ids: list[str] = ids["vms"]
        """By number. After the scenario's own VMs comes a pool of each type."""
        self.task_count = len(self.task_ids)
        self.vm_count = len(self.vm_ids)
        self.larger_is_better = self._scorer.maximised()
        # So many plans take about 50 ms, for which Ctrl+C can wait.
        self._few_plans = 250 * self._scorer.plans_worth_a_thread()

    @property
    def order(self) -> NDArray[np.intc]:
        """All tasks' numbers: by arrival, and in a workflow by falling upward rank."""
        return np.frombuffer(self._scorer.order(), np.intc)

    @functools.cached_property
    def fits(self) -> NDArray[np.bool_]:
        """By task and VM, whether a plan may put that task there."""
        return np.frombuffer(self._scorer.fits(), np.bool_).reshape(self.task_count, self.vm_count)

    def _scores(self, plans: ArrayLike) -> NDArray[np.float64]:
        numbers = _vm_numbers(plans)
        rows = numbers if numbers.ndim == 2 else numbers[np.newaxis]
        if len(rows) <= self._few_plans:
            scores = self._scorer.score(rows, None)
        else:
            scores = interruptibly(lambda monitor: self._scorer.score(rows, monitor))
        return np.frombuffer(scores, np.float64).reshape((2, *numbers.shape[:-1]))

    def evaluate(self, plans: ArrayLike) -> Any:
        """The objective's values: an array for a table with a row for each plan, and a float for a single plan.

        Raises InputError if a plan puts a task where it cannot run.
        """
        return self._scores(plans)[0]

    def evaluate_with_violations(self, plans: ArrayLike) -> tuple[Any, Any]:
        """The values, and the sum of the shares by which each plan passes the deadline and the budget, or 0."""
        values, violations = self._scores(plans)
        return values, violations

    def result(self, plan: ArrayLike) -> Result:
        """Simulates and validates one plan, under the scenario's uncertainty if it has any."""
        numbers = _vm_numbers(plan)
        if numbers.ndim != 1:
            raise InputError(f"A result is of one plan, but this array has the shape {numbers.shape}.")
        return perform(self.scenario, self._scorer.request(numbers))

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Evaluator, **self._options), (self.scenario,)
