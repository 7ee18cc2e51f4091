#include "model/store/schema.h"

#include "model/base/errors.h"
#include "model/base/text.h"
#include "model/store/database.h"

#include <array>

namespace cloudloom {
namespace {

constexpr int kApplicationId = 0x434c4f4d; // "CLOM"

// Entry n leads from version n to n + 1. A released entry never changes.
constexpr std::array kMigrations{
    R"(
    CREATE TABLE scenarios (
        id INTEGER PRIMARY KEY,
        hash TEXT NOT NULL UNIQUE,
        content BLOB NOT NULL);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        created_at INTEGER NOT NULL,
        program_version TEXT NOT NULL,
        status TEXT NOT NULL,
        error TEXT,
        scenario INTEGER NOT NULL REFERENCES scenarios,
        scenario_name TEXT,
        name TEXT,
        comment TEXT,
        starts_vms INTEGER NOT NULL,
        algorithm TEXT NOT NULL,
        parameters TEXT NOT NULL,
        objective TEXT NOT NULL,
        deadline REAL,
        budget REAL,
        seed INTEGER NOT NULL,
        evaluation_budget INTEGER NOT NULL,
        time_limit REAL,
        lower_bound REAL NOT NULL,
        makespan_bound REAL NOT NULL,
        optimal INTEGER NOT NULL,
        evaluations INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        rejected INTEGER NOT NULL,
        read_seconds REAL NOT NULL,
        plan_seconds REAL NOT NULL,
        simulate_seconds REAL NOT NULL,
        notes TEXT NOT NULL,
        layout BLOB NOT NULL,
        convergence BLOB NOT NULL,
        trial TEXT UNIQUE);
    CREATE TABLE experiments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        hash TEXT NOT NULL UNIQUE,
        content TEXT NOT NULL,
        scenario_keys TEXT NOT NULL,
        algorithm_keys TEXT NOT NULL);
    CREATE TABLE solutions (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
        position INTEGER NOT NULL,
        label TEXT,
        value REAL NOT NULL,
        schedule BLOB,
        PRIMARY KEY (run, position));
    CREATE TABLE metrics (
        run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
        solution INTEGER NOT NULL,
        name TEXT NOT NULL,
        value REAL NOT NULL,
        PRIMARY KEY (run, solution, name));
    CREATE TABLE capacity_answers (
        run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
        content BLOB NOT NULL)
)",
    // A run has a row in `draws` only if its recovery or its replications are not the default.
    R"(
CREATE TABLE draws (
    run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    recovery TEXT NOT NULL,
    replications INTEGER NOT NULL,
    figures BLOB);
CREATE TABLE spreads (
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    mean REAL NOT NULL,
    sd REAL NOT NULL,
    ci_low REAL NOT NULL,
    ci_high REAL NOT NULL,
    p95 REAL NOT NULL,
    PRIMARY KEY (run, name))
)"};

/// A database from this version on is read as it is, so that looking at one changes nothing, and needs no right to
/// write.
constexpr int kOldestReadable = 1;

int schemaVersion(Database& database)
{
    // One statement, so that another process cannot create the tables between the three readings.
    Rows state = database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                              "FROM pragma_application_id, pragma_user_version");
    state.next();
    if (state.value(0).toInt() != kApplicationId && state.value(2).toInt() > 0)
        throw InputError(Text::tr("%1 is the database of another program.").arg(database.path()));
    const int version = state.value(1).toInt();
    if (version > std::ssize(kMigrations)) {
        throw InputError(
            Text::tr(
                "%1 is a database of version %2, and this Cloudloom reads up to version %3. Please update Cloudloom.")
                .arg(database.path(), version, kMigrations.size()));
    }
    return std::max(version, 0);
}

} // namespace

void upgradeSchema(Database& database)
{
    const std::size_t version = schemaVersion(database);
    if (version == kMigrations.size())
        return;
    for (std::size_t step = version; step < kMigrations.size(); ++step) {
        for (const QString& statement : QString(kMigrations[step]).split(';', Qt::SkipEmptyParts))
            database.run(statement);
    }
    database.run(QString("PRAGMA application_id = %1").arg(kApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(kMigrations.size()));
}

void prepareSchema(Database& database)
{
    if (schemaVersion(database) < kOldestReadable)
        database.transaction([&] { upgradeSchema(database); });
    database.run("PRAGMA foreign_keys = ON");
}

void requireSchema(Database& database)
{
    if (schemaVersion(database) == 0)
        throw InputError(Text::tr("%1 is empty, and not a database of runs.").arg(database.path()));
    prepareSchema(database);
}

bool hasTable(Database& database, const QString& table, const QString& schema)
{
    return !database.scalar("SELECT 1 FROM pragma_table_info(?, ?)", {table, schema}).isNull();
}

void keepOldRules(const std::string& algorithm, Arguments& arguments)
{
    constexpr std::array queuePolicies{"fifo", "sjf", "easy", "conservative", "workqueue", "wqr"};
    if (std::ranges::count(queuePolicies, algorithm) > 0)
        arguments.try_emplace("pick", std::string("first"));
}

RunStatus statusOfKey(std::string_view key)
{
    for (const RunStatus known : {RunStatus::Finished, RunStatus::Stopped}) {
        if (key == statusKey(known))
            return known;
    }
    return RunStatus::Failed;
}

} // namespace cloudloom
