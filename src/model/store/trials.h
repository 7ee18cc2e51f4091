#pragma once

#include "model/result/result.h"

#include <functional>

namespace cloudloom {

class Database;

/// An experiment as a database keeps it. With the keys, its runs are found without its input files.
struct ExperimentRecord {
    /// A record with the same key is replaced.
    std::string key;
    /// The text of its file, with the hashes of stored scenarios in place of paths.
    std::string content;
    Names scenarioKeys;
    Names algorithmKeys;
};

/// A short, stable digest of any text.
std::string keyOf(std::string_view text);

/// The side of a database of runs that experiments use. Each thread opens its own.
class TrialStore {
public:
    /// Throws InputError if there is no database of runs at the path.
    explicit TrialStore(const std::string& path);
    ~TrialStore();

    /// Stores the scenarios, and the record that `make` gives for their hashes. It becomes the latest.
    void record(const std::vector<std::shared_ptr<const Scenario>>& sources,
                const std::function<ExperimentRecord(const Names& hashes)>& make);
    /// Sets one member of a record's content, which is given as JSON. It does nothing if there is no such record.
    void amend(const std::string& key, const std::string& member, const std::string& json);
    /// Oldest first.
    std::vector<ExperimentRecord> records();
    /// Throws InputError if it is not there, or is damaged.
    Scenario scenario(const std::string& hash);
    /// That of the first run whose trial key starts with `prefix`, if there is one.
    std::optional<Scenario> scenarioOfTrials(const std::string& prefix);

    /// Each run whose trial key starts with `prefix`, without its problem and schedules. Of its solutions it has all,
    /// or only the answer.
    void forEachTrial(const std::string& prefix, bool allSolutions,
                      const std::function<void(const std::string&, const Result&)>& take);
    /// For each run's id, a number that is alike for the runs on one scenario.
    std::map<std::int64_t, std::int64_t> scenariosOfRuns();

private:
    std::unique_ptr<Database> m_database;
};

} // namespace cloudloom
