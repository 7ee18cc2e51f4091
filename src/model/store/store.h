#pragma once

#include "model/result/result.h"

namespace cloudloom {

class Database;

/// The runs in one SQLite file. Each thread opens its own; any number of threads and processes may share the file.
class Store {
public:
    enum class IfMissing { Create, Refuse };

    /// Throws InputError if the file is not a database of runs. An empty file counts as a missing one.
    explicit Store(const std::string& path, IfMissing ifMissing = IfMissing::Create);
    ~Store();

    /// In the user's data folder.
    static std::string defaultPath();

    /// Throws the reason if it is known already that add() would fail, so that no long run is made in vain.
    void requireWritable() const;

    /// Stores the run with its scenario in one transaction, and returns its id.
    /// A run of an experiment gives its `trial` key. Each key is stored once; only a failed run makes way for another.
    std::int64_t add(const Result& result, const std::string& trial = {});

    struct NewRun {
        const Result* result;
        std::string trial;
    };
    /// The same for several runs in one transaction, which waits for the disk only once.
    std::vector<std::int64_t> addAll(const std::vector<NewRun>& runs);

    /// Oldest first, with the answer's metrics but no problem, schedule or convergence record.
    std::vector<Result> list(std::int64_t afterId = 0);

    /// The whole run. Throws InputError if there is none with this id.
    Result load(std::int64_t id);

private:
    Result loadWhole(std::int64_t id);
    void loadDetails(Result& result);

    std::unique_ptr<Database> m_database;
};

/// The last resort for a run that its database did not take: a new database, in the user's data folder or else in
/// the temporary one. Returns its path, or nothing if neither takes it.
std::optional<std::string> rescueRun(const Result& result);

} // namespace cloudloom
