"""A dispatcher whose choices are made in Python."""
from __future__ import annotations

import contextlib
import functools
import json
import math
import operator
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._flags import documented, flags_of, options_of
from ._result import Result, perform, request_for
from ._scenario import ScenarioLike, as_scenario
from ._work import interruptibly

Observation = dict[str, NDArray[np.float64]]

_SEED = options_of("run", only=["--seed"])
_OPTIONS = {**options_of("objective"), **_SEED}


class _Layout:
    """Cuts the engine's one list of numbers into the named arrays."""

    def __init__(self, arrays: Iterable[tuple[str, Sequence[int]]]) -> None:
        self.shapes = {name: tuple(shape) for name, shape in arrays}
        self._parts = []
        end = 0
        for name, shape in self.shapes.items():
            self._parts.append((name, slice(end, end + math.prod(shape))))
            end += math.prod(shape)
        self._tables = [(name, shape) for name, shape in self.shapes.items() if len(shape) > 1]

    def split(self, numbers: NDArray[np.float64]) -> Observation:
        arrays = {name: numbers[part] for name, part in self._parts}
        for name, shape in self._tables:
            arrays[name] = arrays[name].reshape(shape)
        return arrays


@documented(_OPTIONS)
class Episode:
    """One run of a dispatcher, a choice at a time. Time passes by itself until some task can start.

        while not episode.done:
            episode.step(policy(episode.observation, episode.action_mask()))

    The observation has a row for each of the first `window` waiting tasks, and a column for each VM. The action
    row * columns + column starts that task on that VM, and the last action waits for the next event. Beside the
    options it takes the parameters window, and scaling, target and coolDown of the queue policies.
    """

    __module__ = "cloudloom"

    def __init__(self, scenario: ScenarioLike, **options: Any) -> None:
        self.scenario = as_scenario(scenario)
        request = request_for(self.scenario, "episode", flags_of(options, _OPTIONS, {}))
        self._episode = interruptibly(lambda monitor: _engine.Episode(self.scenario._loaded, request, monitor))
        self._layout = _Layout(self._episode.layout())
        self._result: Result | None = None
        self.rows, self.columns = self._layout.shapes["fits"]
        self.action_count = self.rows * self.columns + 1
        self.wait_action = self.action_count - 1

    @functools.cached_property
    def task_ids(self) -> list[str]:
        """By the numbers in observation["task"]."""
        return list(json.loads(self._episode.ids())["tasks"])

    @functools.cached_property
    def vm_ids(self) -> list[str]:
        """By column, those of the scenario's own VMs. Any further columns hold whichever leased VMs have room."""
        ids = json.loads(self._episode.ids())
        return list(ids["vms"][: ids["namedVms"]])

    @property
    def done(self) -> bool:
        """Whether the run is over."""
        return self._episode.done()

    @property
    def observation(self) -> Observation:
        """All that the dispatcher may know now, as new arrays whose shapes never change. The manual lists them."""
        return self._layout.split(np.frombuffer(self._episode.observe(), np.float64))

    def action_mask(self) -> NDArray[np.bool_]:
        """By action, whether it is allowed. Until the end, at least one start is."""
        return np.frombuffer(self._episode.mask(), np.bool_)

    def step(self, action: int | np.integer[Any]) -> float:
        """Takes an action, and returns its reward. An episode's rewards add up to minus the objective's value, or to
        the value itself if larger is better.

        Raises InputError, and changes nothing, if the action is not allowed, and RunError if the run cannot finish.
        """
        return self._episode.step(operator.index(action))

    def reset(self, seed: int | None = None) -> None:
        """Begins again. In an uncertain scenario, it meets the same luck as run() with this seed, or with the last."""
        self._episode.reset(flags_of({"seed": seed}, _SEED))
        self._result = None

    @property
    def result(self) -> Result:
        """At the end, the validated run with the same choices. Before that it raises InputError."""
        if self._result is None:
            self._result = perform(self.scenario, self._episode.request())
        return self._result


class _RunOver(Exception):
    """Cloudloom has closed the input, since nothing is left to decide."""


def serve(policy: Callable[[Observation, NDArray[np.bool_]], int | np.integer[Any]], window: int | None = None) -> None:
    """Makes this program a dispatcher for the algorithm "external", and so for races and experiments.

    `policy` gets each observation and action mask that an Episode with this window would give, and returns an action.
    What it prints goes to standard error.
    """
    calls = sys.stdout

    def call(name: str, *arguments: object) -> Any:
        print(json.dumps({"call": name, "args": arguments}), file=calls, flush=True)
        reply = sys.stdin.readline()
        if not reply:
            raise _RunOver
        return json.loads(reply)["result"]

    with contextlib.redirect_stdout(sys.stderr), contextlib.suppress(_RunOver):
        call("hello", 1, "dispatcher")
        layout = _Layout(call("useActions", window))
        while True:
            call("wait")
            choice = call("nextChoice")
            while choice:
                action = policy(
                    layout.split(np.array(choice["observation"], np.float64)), np.array(choice["mask"], np.bool_)
                )
                choice = call("takeAction", operator.index(action))
