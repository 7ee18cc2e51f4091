# A list rule: takes the tasks by priority, and puts each where it scores best.
# As it stands it is HEFT. Change the priority or the score to make it yours.
#
# kind: planner
# deterministic: true
# parameter thrift = 0.0 (0 to 1000000): The seconds that one unit of money is worth.
import json
import sys
from typing import Any


def call(name: str, *args: Any) -> Any:
    """Asks Cloudloom. Standard output is for these calls, so print to sys.stderr."""
    print(json.dumps({"call": name, "args": args}), flush=True)
    return json.loads(sys.stdin.readline() or sys.exit())["result"]


problem = call("hello", 1, "planner")
tasks = problem["tasks"]
thrift: float = problem["parameters"].get("thrift", 0.0)


def priority(task: dict[str, Any]) -> float:
    """Higher goes first. A task's rank is its longest path to the end of the workflow."""
    return float(task["rank"])


def score(number: int, vm: int) -> float:
    """Lower is better. You could also use problem["constraints"] and call("leaseOf", vm)."""
    return float(call("earliest", number, vm)["finish"] + thrift * call("cost", number, vm))


# orderBy keeps parents before their children, whatever the priorities.
for number in call("orderBy", [priority(task) for task in tasks]):
    call("place", number, min(tasks[number]["vms"], key=lambda vm: score(number, vm)))
call("finish")
