# A policy for services: moves VMs off hosts that are too busy, and off hosts that are nearly idle.
# Each VM goes to the busiest host that has room for it. A host without VMs sleeps.
#
# kind: policy
# deterministic: true
# parameter upper = 0.9 (0.1 to 1): Above this utilisation, a host is too busy.
# parameter target = 0.7 (0.1 to 1): A host receives VMs up to this utilisation.
# parameter lower = 0.3 (0 to 1): Below this utilisation, a host gives its VMs away.
import json
import sys
from typing import Any


def call(name: str, *args: Any) -> Any:
    """Asks Cloudloom. Standard output is for these calls, so print to sys.stderr."""
    print(json.dumps({"call": name, "args": args}), flush=True)
    return json.loads(sys.stdin.readline() or sys.exit())["result"]


problem = call("hello", 1, "policy")
limits = {"upper": 0.9, "target": 0.7, "lower": 0.3} | problem["parameters"]
capacity = [host["capacity"] for host in problem["hosts"]]


def move(vm: int, source: int, least: float) -> None:
    """Tries the hosts in turn, as long as they are busier than `least`."""
    for to in busiest:
        if used[to] <= least:
            return
        after = used[to] + step["demand"][vm] / capacity[to]
        if to != source and after <= limits["target"] and call("migrate", vm, to):  # false if the VM does not fit
            used[source] -= step["demand"][vm] / capacity[source]
            used[to] = after
            received.add(to)
            return


while True:  # it ends when Cloudloom closes its input
    step = call("wait")  # until the next load step begins
    used: list[float] = step["utilisation"]  # kept up to date here as VMs move
    busiest = sorted(range(len(used)), key=lambda host: -used[host])
    received: set[int] = set()
    for host in busiest:
        for vm in step["vmsOn"][host]:
            if used[host] > limits["upper"] and step["movingTo"][vm] is None:
                move(vm, host, -1)  # it may wake a host
                step["movingTo"][vm] = True  # a VM moves only once in a step
    for host in reversed(busiest):
        if used[host] < limits["lower"] and host not in received:
            least = used[host]
            for vm in step["vmsOn"][host]:
                if step["movingTo"][vm] is None:
                    move(vm, host, least)
