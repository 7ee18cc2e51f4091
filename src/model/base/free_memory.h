#pragma once

namespace cloudloom::os {

/// What the system and this process's limits leave. It is apart from system/os.h, since the core links no Qt.
double freeBytes();

} // namespace cloudloom::os
