#pragma once

#include <string>

namespace cloudloom {

/// Gives Qt its SQLite driver from this file. Qt finds it by itself only under an application object, which would
/// change the locale of the Python process, and follow the plugin paths of any other Qt there.
/// Throws std::runtime_error.
void loadSqliteDriver(const std::string& path);

} // namespace cloudloom
