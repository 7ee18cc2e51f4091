# A dispatcher that scores each start that is possible now by a weighted sum, and waits if no score is above 0.
# train_policy finds the weights, and writes this file again with a last line that serves them.
#
# kind: dispatcher
# deterministic: true
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

import cloudloom

FEATURES = (
    "constant",
    "regret",
    "extra fetching",
    "size",
    "speed",
    "place in the queue",
    "size x speed",
    "regret x queue length",
    "queue length",
)
TINY = 1e-9


def policy(weights: ArrayLike) -> Callable[[cloudloom.Observation, NDArray[np.bool_]], int]:
    """Every feature is a ratio, so the same weights suit any unit of time and any number of VMs."""
    vector = np.asarray(weights)

    def choose(seen: cloudloom.Observation, mask: NDArray[np.bool_]) -> int:
        actions = np.flatnonzero(mask[:-1])
        rows, columns = np.divmod(actions, len(seen["mips"]))
        unfit = np.where(seen["fits"], TINY, np.inf)
        seconds = seen["seconds"] + unfit
        # How much later the task ends here than on the VM where it would end first, if it waited for that.
        regret = np.log(seconds[rows, columns] / (seconds + seen["delay"]).min(axis=1)[rows])
        work = seconds * np.maximum(seen["mips"], TINY)
        fetching = np.log(work[rows, columns] / work.min(axis=1)[rows])
        size = seen["estimate"][rows] / (seen["estimate"].max() + TINY)
        speed = seen["mips"][columns] / seen["mips"].max()
        ones = np.ones(len(actions))
        queue = np.log(seen["waiting"] / len(seen["mips"])) * ones
        scores = vector @ [ones, regret, fetching, size, speed, rows / len(unfit), size * speed, regret * queue, queue]
        best = scores.argmax()
        return len(mask) - 1 if scores[best] < 0 and mask[-1] else int(actions[best])

    return choose
