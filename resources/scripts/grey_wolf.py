# The grey wolf optimiser (Mirjalili, Mirjalili and Lewis 2014): a pack follows its three best.
# A position has a number from 0 to 1 for each task, which picks one of the task's VMs.
#
# kind: search
# parameter wolves = 20 (3 to 1000): The size of the pack.
# parameter reach = 2.0 (0 to 10): How far wolves stray at first. It falls to 0.
import json
import sys
from random import random, seed
from typing import Any

Position = list[float]


def ask(name: str, *args: Any) -> Any:
    """Cloudloom's whole reply. Standard output is for these calls, so print to sys.stderr."""
    print(json.dumps({"call": name, "args": args}), flush=True)
    return json.loads(sys.stdin.readline() or sys.exit())


problem = ask("hello", 1, "search")["result"]
choices: list[list[int]] = [task["vms"] for task in problem["tasks"]]
seed(problem["seed"])


def plan_of(position: Position) -> list[int]:
    """A list of VMs is a plan. Each VM takes its tasks in an order that keeps parents first."""
    return [vms[min(int(x * len(vms)), len(vms) - 1)] for x, vms in zip(position, choices)]


def follow(x: float, prey: list[float], a: float) -> float:
    moved = sum(p - a * (2 * random() - 1) * abs(2 * random() * p - x) for p in prey) / 3
    return moved if 0 <= moved <= 1 else random()  # one that strays out starts afresh


pack = [[random() for _ in choices] for _ in range(problem["parameters"].get("wolves", 20))]
leaders: list[tuple[float, float, Position]] = []
spent = 0
while True:  # at the evaluation limit Cloudloom closes the input, and the best plan is the answer
    reply = ask("evaluateAll", [plan_of(position) for position in pack])  # add "metrics" to get those too
    spent += len(pack)
    # A plan that meets the deadline and the budget beats any that does not.
    leaders = sorted([*leaders, *zip(reply["violation"], reply["result"], pack)], key=lambda w: w[:2])[:3]
    # `budget` is the evaluation limit. It is absent if only the time is limited; the search then repeats.
    a = problem["parameters"].get("reach", 2.0) * (1 - spent / (problem["budget"] or 20000) % 1)
    prey = [list(column) for column in zip(*(leader[2] for leader in leaders))]
    pack = [[follow(x, p, a) for x, p in zip(position, prey)] for position in pack]
