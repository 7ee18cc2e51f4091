"""Trains a small dispatcher for workflows, and enters it in a race and an experiment beside easy and heft.

    python -m cloudloom.examples.train_policy FOLDER [WORKFLOW...]

FOLDER gets the policy as a script, the race's scenario, and a database for the race and for each experiment. The
policy is judged only on instances that it did not train on: new ones of the same kind, other shapes, and your files.
"""
from __future__ import annotations

import argparse
import inspect
import shlex
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import cloudloom

from . import linear_policy

POPULATION, ELITE, BATCH = 32, 8, 12
FIRST_TRAINING_SEED = 1000


def instance(seed: int, shape: str = "layered", **size: Any) -> cloudloom.Scenario:
    """A workflow on a platform of its own, with slow or fast transfers."""
    made = cloudloom.generate(shape, base=platform(seed), seed=seed, ccr=(0.2, 0.5, 1)[seed % 3], **size)
    return cloudloom.load({**made.to_dict(), "name": f"{shape}-{seed}"})


def platform(seed: int) -> cloudloom.Scenario:
    return cloudloom.generate("platform", seed=seed, vms=6, cores=1, slowest=500, fastest=3000, datacenters=1)


def makespan(episode: cloudloom.Episode, weights: NDArray[np.float64]) -> float:
    choose = linear_policy.policy(weights)
    episode.reset()
    rewards = 0.0
    while not episode.done:
        rewards += episode.step(choose(episode.observation, episode.action_mask()))
    return -rewards


def train(generations: int, seed: int) -> NDArray[np.float64]:
    """The cross-entropy method: draw weights, try them on new instances, and draw the next ones around the best."""
    random = np.random.default_rng(seed)
    mean, spread = np.zeros(len(linear_policy.FEATURES)), np.ones(len(linear_policy.FEATURES))
    for generation in range(generations):
        first = FIRST_TRAINING_SEED + generation * BATCH
        batch = [instance(number, tasks=50, width=8) for number in range(first, first + BATCH)]
        episodes = [cloudloom.Episode(scenario) for scenario in batch]
        yardsticks = np.array([cloudloom.run(scenario, "easy").value for scenario in batch])
        drawn = random.normal(mean, spread, (POPULATION, len(mean)))
        ratios = np.array(
            [np.mean([makespan(episode, weights) for episode in episodes] / yardsticks) for weights in drawn]
        )
        elite = drawn[ratios.argsort()[:ELITE]]
        # The added spread keeps one lucky batch from ending the search.
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.2 * (1 - generation / generations)
        print(f"Generation {generation + 1} of {generations}: {np.median(ratios):.3f} of easy's makespan", flush=True)
    return mean


def judge(title: str, scenarios: Sequence[cloudloom.Scenario], entrants: list[Any], db: Path) -> None:
    comparison = cloudloom.compare(scenarios, entrants, db=db, threads=1)
    cells = [scenario["algorithms"] for scenario in comparison.to_dict()["scenarios"]]
    learned, *others = np.array([[cell["mean"] for cell in row] for row in cells], np.float64).T
    print(f"\n{title} ({db.name})")
    for name, values in zip(entrants[1:], others):
        print(
            f"  learned / {name}: {np.exp(np.log(learned / values).mean()):.3f} of the makespan (geometric mean), "
            f"shorter on {(learned < values).sum()} of {len(values)}"
        )
    print(" ", comparison.outcome)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("workflows", type=Path, nargs="*", help="files to judge it on, such as DAX")
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--instances", type=int, default=30, help="how many to judge it on, of each of the two kinds")
    parser.add_argument("--seed", type=int, default=1, help="of the training")
    arguments = parser.parse_args()
    if not 0 < arguments.instances < FIRST_TRAINING_SEED or arguments.generations < 1:
        parser.error(f"It needs one generation or more, and 1 to {FIRST_TRAINING_SEED - 1} instances.")
    # Neither is news: here all algorithms pull the data of edges, and a platform has no tasks.
    warnings.filterwarnings("ignore", ".*(pull|no tasks to run)", cloudloom.InputWarning)
    files = [cloudloom.load(path, platform=platform(1)) for path in arguments.workflows]
    folder: Path = arguments.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)

    weights = train(arguments.generations, arguments.seed)
    print("Weights:", ", ".join(f"{name} {weight:.2f}" for name, weight in zip(linear_policy.FEATURES, weights)))
    script = folder / "learned.py"
    script.write_text(f"{inspect.getsource(linear_policy)}\n\ncloudloom.serve(policy({weights.tolist()}))\n")
    command = shlex.quote(sys.executable)
    entrants = [{"id": "external", "parameters": {"script": script, "command": command}}, "easy", "heft"]

    seeds = range(1, arguments.instances + 1)
    unseen = [instance(seed, tasks=50, width=8) for seed in seeds]
    unseen[0].save(folder / "race.cloudloom")
    judge("A race on one new instance", unseen[:1], entrants, folder / "race.sqlite")
    judge("New instances of the kind that it trained on", unseen, entrants, folder / "layered.sqlite")
    shapes = [instance(seed, ("montage", "fft", "gauss", "fork-join")[seed % 4]) for seed in seeds]
    judge("Shapes that it never saw", shapes, entrants, folder / "shapes.sqlite")
    if files:
        judge("Your files", files, entrants, folder / "files.sqlite")
    print(
        f"\nheft knows every task and edge in advance, and the policy and easy only those that are ready.\n"
        f"To watch the race in the window, open race.cloudloom, and give the algorithm external the script "
        f"{script} and the command {command}."
    )


if __name__ == "__main__":
    main()
