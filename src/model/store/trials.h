#pragma once

#include "model/result/result.h"

#include <functional>

namespace cloudloom {

class Database;

/// An experiment as a database keeps it. With the keys, its runs are found without its input files.
struct ExperimentRecord {
    std::int64_t id = 0;
    /// The text of its file.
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

    /// Makes it the latest, also if it was there before.
    void record(const ExperimentRecord& experiment);
    /// Oldest first.
    std::vector<ExperimentRecord> records();

    /// Each run whose trial key starts with `prefix`, with its status, error, bound, timings, answer and convergence.
    void forEachTrial(const std::string& prefix, const std::function<void(const std::string&, const Result&)>& take);
    /// For each run's id, a number that is alike for the runs on one scenario.
    std::map<std::int64_t, std::int64_t> scenariosOfRuns();

private:
    std::unique_ptr<Database> m_database;
};

} // namespace cloudloom
