#pragma once

#include "model/result/result.h"

namespace cloudloom {

class Database;

/// What a list shows of a stored run.
struct RunEntry {
    std::int64_t id = 0;
    RunStatus status = RunStatus::Finished;
    std::int64_t createdAt = 0;
    std::string scenarioName;
    std::string algorithm;
    std::string objective;
    std::uint64_t seed = 0;
    /// Of its answer, if it has one.
    std::optional<double> value;
    /// The user's own.
    std::string name;
    std::string comment;
    /// Its answer passes its deadline or its budget.
    bool missed = false;
    /// The name of the file, if it ran a script.
    std::string script;
};

/// Lists, names and deletes the runs of a Store, without reading their scenarios or schedules.
class Catalogue {
public:
    /// Throws InputError if the file is not a database of runs. Only the default one is created.
    explicit Catalogue(const std::string& path);
    ~Catalogue();

    /// Oldest first.
    std::vector<RunEntry> entries(std::int64_t afterId = 0);
    /// Of the runs up to this one. It tells whether another program has deleted some.
    std::int64_t countUpTo(std::int64_t id);
    void annotate(std::int64_t id, const std::string& name, const std::string& comment);
    /// In one transaction, with the scenarios that no other run and no experiment uses.
    void remove(const std::vector<std::int64_t>& ids);

private:
    std::unique_ptr<Database> m_database;
};

} // namespace cloudloom
