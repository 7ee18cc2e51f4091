#include "model/base/free_memory.h"

#include "model/base/numbers.h"

#include <windows.h>

namespace cloudloom::os {

double freeBytes()
{
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<double>(status.ullAvailPageFile) : kInfinity;
}

} // namespace cloudloom::os
