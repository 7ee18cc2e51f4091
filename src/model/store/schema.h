#pragma once

#include "model/result/result.h"

namespace cloudloom {

class Database;

/// Creates the tables in an empty database, and migrates an older one.
/// Throws InputError, changing nothing, if it belongs to another program or to a newer version.
void prepareSchema(Database& database);

RunStatus statusOfKey(std::string_view key);

} // namespace cloudloom
