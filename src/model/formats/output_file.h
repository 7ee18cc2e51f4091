#pragma once

#include <string>
#include <string_view>

namespace cloudloom {

/// The kinds of file that are read and written without loss, and so may be saved in place.
enum class FileContent { Other, Scenario, Experiment, Script };

/// Notes that this process has read the file, which only the same content may then replace. Any thread may call it.
void protectInput(const std::string& path, FileContent content = FileContent::Other);

/// Whether the file starts as a SQLite database does.
bool isDatabaseFile(const std::string& path);

/// Throws InputError if the file is a database or an input that `content` would destroy, or if its name is not allowed.
void requireReplaceable(const std::string& path, FileContent content = FileContent::Other);

/// Replaces the file in one step, so that a failure leaves the old one whole. Throws InputError, also where
/// requireReplaceable() does.
void writeFile(const std::string& path, std::string_view bytes, FileContent content = FileContent::Other);

} // namespace cloudloom
