#pragma once

#include "model/result/result.h"

#include <QString>

namespace cloudloom {

class Database;

/// Creates the tables in an empty database, and migrates one that is too old to be read as it is.
/// Throws InputError, changing nothing, if it belongs to another program or to a newer version.
void prepareSchema(Database& database);
/// Throws as prepareSchema() does, and also for an empty database.
void requireSchema(Database& database);
/// Brings it to the current version. Every transaction that adds runs begins with this.
void upgradeSchema(Database& database);

/// Gives a stored run's algorithm the parameters that it has gained since version 0.1, with the values of its old rule.
void keepOldRules(const std::string& algorithm, Arguments& arguments);

RunStatus statusOfKey(std::string_view key);

/// An older database is read as it is, and so may lack one.
bool hasTable(Database& database, const QString& table, const QString& schema = "main");

} // namespace cloudloom
