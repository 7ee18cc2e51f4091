# A dispatcher: keeps one queue, and starts its head on the quickest VM that is open.
# It learns of a task only when that is ready, and knows only an estimate of its run time.
# A task also has its type, user, workflow and deadline, by which you could order the queue.
#
# kind: dispatcher
# deterministic: true
# parameter first = shortest (shortest, oldest): Which task leads the queue.
import heapq
import itertools
import json
import sys
from typing import Any


def call(name: str, *args: Any) -> Any:
    """Asks Cloudloom. Standard output is for these calls, so print to sys.stderr."""
    print(json.dumps({"call": name, "args": args}), flush=True)
    return json.loads(sys.stdin.readline() or sys.exit())["result"]


problem = call("hello", 1, "dispatcher", {"result": True})
key = "estimate" if problem["parameters"].get("first", "shortest") == "shortest" else "arrival"


def seconds(task: dict[str, Any], vm: int) -> float:
    """A time-shared VM is always open, but slows down as it fills."""
    crowding = (call("held", vm)["cores"] + task["cores"]) / problem["vms"][vm]["cores"]
    return float(call("estimate", task["number"], vm) * max(crowding, 1))


queue: list[tuple[float, int, dict[str, Any]]] = []
tickets = itertools.count()
# It waits until tasks become ready or finish, or a VM has booted. None means that the run has ended.
while events := call("wait"):
    for task in events["ready"]:
        heapq.heappush(queue, (task[key], next(tickets), task))
    # A head with no open VM waits, and holds back the rest.
    while queue and (open_vms := call("openVms", queue[0][2]["number"])):
        task = heapq.heappop(queue)[2]
        call("start", task["number"], min(open_vms, key=lambda vm: seconds(task, vm)))

result = call("result")
print(f"The mean wait was {result['metrics']['meanWait']:.1f} s.", file=sys.stderr)
