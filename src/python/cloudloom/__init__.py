"""Cloudloom's engine for notebooks, optimisers and reinforcement learning.

    scenario = cloudloom.load("Montage_25.xml", platform="five-vms")
    result = cloudloom.run(scenario, "heft")
    result.metrics["makespan"]

Keyword arguments are the command line's options, with underscores: --time-limit is time_limit.
The Gymnasium environment is in cloudloom.environment.
"""
from . import _engine
from ._comparison import Comparison, compare
from ._episode import Episode, Observation, serve
from ._errors import InputError, InputWarning, Interrupted, RunError
from ._evaluator import Evaluator
from ._result import Result, algorithms, load_run, run
from ._scenario import Scenario, generate, generators, load

__version__ = _engine.version
__all__ = [
    "Comparison",
    "Episode",
    "Evaluator",
    "InputError",
    "InputWarning",
    "Interrupted",
    "Observation",
    "Result",
    "RunError",
    "Scenario",
    "algorithms",
    "compare",
    "generate",
    "generators",
    "load",
    "load_run",
    "run",
    "serve",
]
