#pragma once

#include <optional>
#include <string>

namespace cloudloom {

/// Why so many more bytes would not fit in the memory that the system and this process's limits leave, as the end of a
/// sentence. Ask before building a table whose size is a product: where memory is overcommitted, running out of it
/// kills the process and throws nothing.
std::optional<std::string> lackOfMemory(double bytes);

} // namespace cloudloom
