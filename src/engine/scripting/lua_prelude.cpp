#include "engine/scripting/lua_prelude.h"

namespace cloudloom {

// Its messages stand among Lua's own, and like those are not translated.
const std::string_view kLuaPrelude = R"lua(
local keysInOrder
table.insert, table.remove, keysInOrder = ...

local error, getmetatable, pcall, rawget, select, type = error, getmetatable, pcall, rawget, select, type
local rawnext, rawsetmetatable, tointeger = next, setmetatable, math.tointeger
local rep, sub, rawfind = string.rep, string.sub, string.find

collectgarbage, dofile, load, loadfile, warn = nil
string.dump, string.pack, string.packsize, string.unpack = nil

-- The run's seed stands.
function math.randomseed() end

-- No hook fires in a finaliser, and what a weak table holds depends on the collector.
function setmetatable(t, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    error("__gc and __mode are not available")
  end
  return rawsetmetatable(t, meta)
end

-- Nor does one fire in the handler of a hook's error, so this handler runs after the unwinding.
local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, (select(2, pcall(handler, ...)))
end
function xpcall(f, handler, ...) return handled(handler, pcall(f, ...)) end

local function noPatterns() error("string patterns are not available; string.find(s, text, 1, true) finds plain text") end
string.gmatch, string.gsub, string.match = noPatterns, noPatterns, noPatterns

function string.find(s, text, from, plain)
  s, text, from = sub(s, 1), sub(text, 1), from or 1
  if not plain and rawfind(text, "[%^%$%*%+%?%.%(%[%%%-]") then noPatterns() end
  if from < 0 then from = #s + from + 1 end
  for at = from < 1 and 1 or from, #s - #text + 1 do
    if sub(s, at, at + #text - 1) == text then return at, at + #text - 1 end
  end
  return nil
end

function string.rep(s, count, separator)
  s, separator = sub(s, 1), sub(separator or "", 1)
  if #s + #separator == 0 then return "" end
  count = tointeger(count) or error("bad argument #2 to 'rep' (integer expected)")
  if (#s + #separator) * (count + 0.0) > 1 << 20 then error("resulting string too large") end
  return rep(s, count, separator)
end

local function checkTable(t, name)
  if type(t) ~= "table" then error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(t) .. ")") end
end

function table.move(from, first, last, at, to)
  checkTable(from, "move")
  to = to or from
  if at > first then
    for i = last - first, 0, -1 do to[at + i] = from[first + i] end
  else
    for i = 0, last - first do to[at + i] = from[first + i] end
  end
  return to
end

-- A stable merge sort. Lua's own picks pivots by the clock.
local function merge(t, spare, first, last, less)
  if first >= last then return end
  local middle = (first + last) // 2
  merge(t, spare, first, middle, less)
  merge(t, spare, middle + 1, last, less)
  if not less(t[middle + 1], t[middle]) then return end
  for i = first, middle do spare[i] = t[i] end
  local left, right = first, middle + 1
  while left <= middle do
    local at = left + right - middle - 1
    if right <= last and less(t[right], spare[left]) then
      t[at], right = t[right], right + 1
    else
      t[at], left = spare[left], left + 1
    end
  end
end

local function ascending(a, b) return a < b end
function table.sort(t, less)
  checkTable(t, "sort")
  merge(t, {}, 1, #t, less or ascending)
end

-- Keys come in rising order. Lua's own order follows addresses, which differ between runs.
local typeRanks = {number = 1, string = 2, boolean = 3}
local function keyBefore(a, b)
  local rankA, rankB = typeRanks[type(a)], typeRanks[type(b)]
  if not rankA or not rankB then error("keys that are tables or functions have no repeatable order; use numbers") end
  if rankA ~= rankB then return rankA < rankB end
  if rankA == 3 then return b and not a end
  return a < b
end

function next(t, previous)
  local least
  for key in rawnext, t do
    if (previous == nil or keyBefore(previous, key)) and (least == nil or keyBefore(key, least)) then least = key end
  end
  if least == nil then return nil end
  return least, rawget(t, least)
end

function pairs(t)
  local meta = getmetatable(t)
  if type(meta) == "table" and meta.__pairs then return meta.__pairs(t) end
  checkTable(t, "pairs")
  local at, count, keys = 0, keysInOrder(t)
  return function()
    while at < count do
      local key = at + 1
      at = key
      if keys then key = keys[key] end
      local value
      if meta == nil then value = t[key] else value = rawget(t, key) end
      if value ~= nil then return key, value end
    end
  end
end
)lua";

} // namespace cloudloom
