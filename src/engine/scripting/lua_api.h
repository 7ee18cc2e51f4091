#pragma once

// Not lua.hpp, which declares C linkage: outside Debian, a Lua that is built as C++ has C++ linkage.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
