#include "model/store/trials.h"

#include "model/store/blobs.h"
#include "model/store/database.h"
#include "model/store/store.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace cloudloom {
namespace {

Names keysIn(const QVariant& cell)
{
    return std::get<Names>(parseValue({.kind = FieldKind::Names}, cell.toString().toStdString()));
}

} // namespace

std::string keyOf(std::string_view text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).first(10).toHex().toStdString();
}

TrialStore::TrialStore(const std::string& path)
{
    const Store checked(path, Store::IfMissing::Refuse);
    m_database = std::make_unique<Database>(QFileInfo(QString::fromStdString(path)).absoluteFilePath());
}

TrialStore::~TrialStore() = default;

void TrialStore::record(const ExperimentRecord& experiment)
{
    const std::string scenarios = join(experiment.scenarioKeys);
    const std::string algorithms = join(experiment.algorithmKeys);
    m_database->run("INSERT OR REPLACE INTO experiments (hash, content, scenario_keys, algorithm_keys) "
                    "VALUES (?, ?, ?, ?)",
                    {QString::fromStdString(keyOf(experiment.content + scenarios + algorithms)),
                     QString::fromStdString(experiment.content), QString::fromStdString(scenarios),
                     QString::fromStdString(algorithms)});
}

std::vector<ExperimentRecord> TrialStore::records()
{
    std::vector<ExperimentRecord> records;
    Rows rows = m_database->run("SELECT id, content, scenario_keys, algorithm_keys FROM experiments ORDER BY id");
    while (rows.next()) {
        records.push_back({rows.value(0).toLongLong(), rows.value(1).toString().toStdString(), keysIn(rows.value(2)),
                           keysIn(rows.value(3))});
    }
    return records;
}

void TrialStore::forEachTrial(const std::string& prefix,
                              const std::function<void(const std::string&, const Result&)>& take)
{
    // A range, since that uses the index. No key holds a character past the tilde.
    const QVariantList range{QString::fromStdString(prefix), QString::fromStdString(prefix + '~')};
    Rows runs = m_database->run(
        "SELECT id, trial, error, lower_bound, plan_seconds, evaluations, convergence, s.value FROM runs "
        "LEFT JOIN solutions s ON s.run = id AND s.position = 0 WHERE trial BETWEEN ? AND ? ORDER BY trial",
        range);
    // It starts while the first is under way, so both see the same runs.
    Rows metrics = m_database->run("SELECT id, m.name, m.value FROM runs JOIN metrics m ON m.run = id AND "
                                   "m.solution = 0 WHERE trial BETWEEN ? AND ? ORDER BY trial, m.rowid",
                                   range);
    bool more = metrics.next();
    while (runs.next()) {
        Result result{.id = runs.value(0).toLongLong(),
                      .status = runs.value(7).isNull() ? RunStatus::Failed : RunStatus::Finished,
                      .error = runs.value(2).toString().toStdString(),
                      .lowerBound = runs.value(3).toDouble(),
                      .evaluations = runs.value(5).toLongLong(),
                      .seconds = {.plan = runs.value(4).toDouble()},
                      .convergence = convergenceFromBlob(runs.value(6).toByteArray())};
        Solution answer{.value = runs.value(7).toDouble()};
        for (; more && metrics.value(0).toLongLong() == result.id; more = metrics.next())
            answer.metrics.push_back({metrics.value(1).toString().toStdString(), metrics.value(2).toDouble()});
        if (result.status == RunStatus::Finished)
            result.solutions.push_back(std::move(answer));
        take(runs.value(1).toString().toStdString(), result);
    }
}

std::map<std::int64_t, std::int64_t> TrialStore::scenariosOfRuns()
{
    // A trial's key starts with that of its scenario, which stays when an experiment renames the scenario.
    Rows rows = m_database->run("SELECT id, min(scenario) OVER (PARTITION BY coalesce(substr(trial, 1, "
                                "instr(trial, '/')), scenario)) FROM runs");
    std::map<std::int64_t, std::int64_t> scenarios;
    while (rows.next())
        scenarios[rows.value(0).toLongLong()] = rows.value(1).toLongLong();
    return scenarios;
}

} // namespace cloudloom
