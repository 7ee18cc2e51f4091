-- A dispatcher: keeps one queue, and starts its head on the quickest VM that is open.
-- It learns of a task only when that is ready, and knows only an estimate of its run time.
-- A task also has its type, user, workflow and deadline, by which you could order the queue.
--
-- kind: dispatcher
-- parameter first = shortest (shortest, oldest): Which task leads the queue.

local queue = {} -- its head is at the end

local function key(task)
  return parameters.first == "shortest" and task.estimate or task.arrival
end

local function enqueue(task)
  local low, high = 1, #queue + 1
  while low < high do
    local middle = (low + high) // 2
    if key(queue[middle]) > key(task) then low = middle + 1 else high = middle end
  end
  table.insert(queue, low, task)
end

-- A time-shared VM is always open, but slows down as it fills.
local function seconds(task, vm)
  local crowding = (held(vm).cores + task.cores) / vms[vm].cores
  return estimate(task.number, vm) * math.max(crowding, 1)
end

-- Called whenever tasks become ready or finish, or a VM has booted.
function dispatch(events)
  for _, task in ipairs(events.ready) do
    enqueue(task)
  end
  while #queue > 0 do
    local task = queue[#queue]
    local best, least
    for _, vm in ipairs(openVms(task.number)) do
      local value = seconds(task, vm)
      if not best or value < least then
        best, least = vm, value
      end
    end
    if not best then return end -- the head waits, and holds back the rest
    start(task.number, best)
    table.remove(queue)
  end
end

-- Called once, after the last task has finished.
onResult(function(result)
  print(string.format("The mean wait was %.1f s.", result.metrics.meanWait))
end)
