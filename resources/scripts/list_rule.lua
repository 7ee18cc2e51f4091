-- A list rule: takes the tasks by priority, and puts each where it scores best.
-- As it stands it is HEFT. Change the priority or the score to make it yours.
--
-- kind: planner
-- parameter thrift = 0.0 (0 to 1000000): The seconds that one unit of money is worth.

-- Higher goes first. A task's rank is its longest path to the end of the workflow.
local function priority(task)
  return task.rank
end

-- Lower is better. You could also use constraints.deadline, constraints.budget and leaseOf(vm).
local function score(task, vm)
  local slot = earliest(task.number, vm)
  return slot.finish + parameters.thrift * cost(task.number, vm)
end

local priorities = {}
for number, task in ipairs(tasks) do
  priorities[number] = priority(task)
end

-- orderBy keeps parents before their children, whatever the priorities.
for _, number in ipairs(orderBy(priorities)) do
  local task = tasks[number]
  local best, least
  for _, vm in ipairs(task.vms) do -- only those that it can run on
    local value = score(task, vm)
    if not best or value < least then
      best, least = vm, value
    end
  end
  place(number, best)
end
