-- A policy for services: moves VMs off hosts that are too busy, and off hosts that are nearly idle.
-- Each VM goes to the busiest host that has room for it. A host without VMs sleeps.
--
-- kind: policy
-- parameter upper = 0.9 (0.1 to 1): Above this utilisation, a host is too busy.
-- parameter target = 0.7 (0.1 to 1): A host receives VMs up to this utilisation.
-- parameter lower = 0.3 (0 to 1): Below this utilisation, a host gives its VMs away.

-- Called at the start of each load step.
function rebalance(step)
  local used = step.utilisation -- kept up to date here as VMs move
  local busiest, received = {}, {}
  for host = 1, #hosts do busiest[host] = host end
  table.sort(busiest, function(a, b) return used[a] > used[b] end)

  -- Tries the hosts in turn, as long as they are busier than `least`.
  local function move(vm, from, least)
    for _, to in ipairs(busiest) do
      if used[to] <= least then return end
      local after = used[to] + step.demand[vm] / hosts[to].capacity
      if to ~= from and after <= parameters.target and migrate(vm, to) then -- false if the VM does not fit
        used[from] = used[from] - step.demand[vm] / hosts[from].capacity
        used[to], received[to] = after, true
        return
      end
    end
  end

  for _, host in ipairs(busiest) do
    for _, vm in ipairs(step.vmsOn[host]) do
      if used[host] > parameters.upper and not step.movingTo[vm] then
        move(vm, host, -1) -- it may wake a host
        step.movingTo[vm] = true -- a VM moves only once in a step
      end
    end
  end
  for place = #busiest, 1, -1 do
    local host = busiest[place]
    if used[host] < parameters.lower and not received[host] then
      local least = used[host]
      for _, vm in ipairs(step.vmsOn[host]) do
        if not step.movingTo[vm] then move(vm, host, least) end
      end
    end
  end
end
