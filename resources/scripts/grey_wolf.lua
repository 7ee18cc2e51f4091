-- The grey wolf optimiser (Mirjalili, Mirjalili and Lewis 2014): a pack follows its three best.
-- A position has a number from 0 to 1 for each task, which picks one of the task's VMs.
--
-- kind: search
-- parameter wolves = 20 (3 to 1000): The size of the pack.
-- parameter reach = 2.0 (0 to 10): How far wolves stray at first. It falls to 0.

local random, abs, floor = math.random, math.abs, math.floor

-- A list of VMs is a plan. Each VM takes its tasks in an order that keeps parents first.
local function planOf(position)
  local plan = {}
  for t, task in ipairs(tasks) do
    plan[t] = task.vms[math.min(floor(position[t] * #task.vms) + 1, #task.vms)]
  end
  return plan
end

-- A plan that meets the deadline and the budget beats any that does not.
local function better(a, b)
  if a.violation ~= b.violation then return a.violation < b.violation end
  return a.value < b.value
end

local function follow(position, leaders, a)
  local moved = {}
  for t, x in ipairs(position) do
    local sum = 0
    for l = 1, 3 do
      local prey = leaders[l].position[t]
      sum = sum + prey - a * (2 * random() - 1) * abs(2 * random() * prey - x)
    end
    moved[t] = (sum < 0 or sum > 3) and random() or sum / 3 -- one that strays out starts afresh
  end
  return moved
end

local pack, leaders = {}, {}
for w = 1, parameters.wolves do
  pack[w] = {}
  for t = 1, #tasks do pack[w][t] = random() end
end

while true do -- the evaluation limit ends the script, and the best plan is the answer
  local plans = {}
  for w, position in ipairs(pack) do plans[w] = planOf(position) end
  local values, violations = evaluateAll(plans) -- evaluateAll(plans, "metrics") gives those too
  for w, position in ipairs(pack) do
    table.insert(leaders, {position = position, value = values[w], violation = violations[w]})
  end
  table.sort(leaders, better)
  leaders = {leaders[1], leaders[2], leaders[3]}
  -- `budget` is the evaluation limit. It is absent if only the time is limited; the search then repeats.
  local a = parameters.reach * (1 - evaluations() / (budget or 20000) % 1)
  for w, position in ipairs(pack) do pack[w] = follow(position, leaders, a) end
end
