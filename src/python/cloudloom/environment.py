"""A Gymnasium environment on Episode. Importing this module registers it as Cloudloom-v0."""
from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._episode import Episode, Observation
from ._errors import InputError
from ._result import Result
from ._scenario import Scenario, ScenarioLike

# Times have no bound, and Gymnasium warns of an infinite one.
_LARGEST = float(np.finfo(np.float32).max)
_SEEDS = 2**48


class SchedulingEnv(gymnasium.Env):
    """Episodes on one scenario, or on one drawn from several at each reset. The options are those of Episode.

    The rewards of an episode add up to minus the objective. An action that the mask forbids stands for the first that
    it allows, and info["replaced"] then says so. The mask is info["action_mask"], and action_masks() for MaskablePPO.
    """

    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(
        self, scenario: ScenarioLike | Iterable[ScenarioLike], render_mode: None = None, **options: Any
    ) -> None:
        given = [scenario] if isinstance(scenario, (Scenario, Mapping, str, os.PathLike)) else scenario
        if render_mode is not None or "seed" in options:
            raise TypeError("The environment takes no render mode, since its result draws itself. Seeds go to reset().")
        self._episodes = [Episode(each, **options) for each in given]
        widths = sorted({episode.columns for episode in self._episodes})
        if len(widths) != 1:
            raise InputError(f"An environment needs scenarios with the same number of VMs. These have: {widths}.")
        self.episode = self._episodes[0]
        """The one that is under way."""
        self._mask = self.episode.action_mask()
        self.action_space = gymnasium.spaces.Discrete(self.episode.action_count)
        self.observation_space = gymnasium.spaces.Dict(
            {
                name: gymnasium.spaces.Box(-_LARGEST, _LARGEST, array.shape, np.float64)
                for name, array in self.episode.observation.items()
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """With a seed, the episode meets the same luck as run() with that seed. Later ones follow from it."""
        super().reset(seed=seed)
        self.episode = self._episodes[self.np_random.integers(len(self._episodes))]
        self.episode.reset(self.np_random.integers(_SEEDS) if seed is None else seed % _SEEDS)
        self._mask = self.episode.action_mask()
        return self.episode.observation, {"action_mask": self._mask.copy()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Starts a task or waits. An episode ends when all tasks have finished, and is never truncated."""
        episode = self.episode
        replaced = bool(0 <= action < len(self._mask) and not self._mask[action])
        reward = episode.step(self._mask.argmax() if replaced else action)
        self._mask = episode.action_mask()
        return (
            episode.observation,
            reward,
            episode.done,
            False,
            {"action_mask": self._mask.copy(), "replaced": replaced},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """By action, whether it is allowed now."""
        return self._mask.copy()

    @property
    def result(self) -> Result:
        """That of the episode which has just ended."""
        return self.episode.result


gymnasium.register("Cloudloom-v0", entry_point=f"{__name__}:SchedulingEnv")
