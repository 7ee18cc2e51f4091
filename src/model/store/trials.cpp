#include "model/store/trials.h"

#include "model/formats/scenario_file.h"
#include "model/store/blobs.h"
#include "model/store/rows.h"
#include "model/store/store.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace cloudloom {
namespace {

Names keysIn(const QVariant& cell)
{
    return std::get<Names>(parseValue({.kind = FieldKind::Names}, cell.toString().toStdString()));
}

/// For BETWEEN, since that uses the index. No key holds a character past the tilde.
QVariantList keysStartingWith(const std::string& prefix)
{
    return {cell(prefix), cell(prefix + '~')};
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

void TrialStore::record(const std::vector<std::shared_ptr<const Scenario>>& sources,
                        const std::function<ExperimentRecord(const Names& hashes)>& make)
{
    std::vector<ScenarioRow> rows;
    Names hashes;
    hashes.reserve(sources.size());
    for (const auto& source : sources)
        hashes.push_back(rows.emplace_back(*m_database, *source).hash().toStdString());
    const ExperimentRecord experiment = make(hashes);
    // The time as the id keeps the order of experiments through a merge.
    const qint64 now =
        std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch())
            .count();
    m_database->transaction([&] {
        std::ranges::for_each(rows, &ScenarioRow::store);
        m_database->run("INSERT OR REPLACE INTO experiments (id, hash, content, scenario_keys, algorithm_keys) "
                        "VALUES (max(?, (SELECT coalesce(max(id), 0) + 1 FROM experiments)), ?, ?, ?, ?)",
                        {now, cell(experiment.key), cell(experiment.content), cell(join(experiment.scenarioKeys)),
                         cell(join(experiment.algorithmKeys))});
    });
}

void TrialStore::amend(const std::string& key, const std::string& member, const std::string& json)
{
    m_database->run("UPDATE experiments SET content = json_set(content, ?, json(?)) WHERE hash = ?",
                    {cell("$." + member), cell(json), cell(key)});
}

std::vector<ExperimentRecord> TrialStore::records()
{
    std::vector<ExperimentRecord> records;
    Rows rows = m_database->run("SELECT hash, content, scenario_keys, algorithm_keys FROM experiments ORDER BY id");
    while (rows.next()) {
        records.push_back({rows.value(0).toString().toStdString(), rows.value(1).toString().toStdString(),
                           keysIn(rows.value(2)), keysIn(rows.value(3))});
    }
    return records;
}

Scenario TrialStore::scenario(const std::string& hash)
{
    const QVariant content = m_database->scalar("SELECT content FROM scenarios WHERE hash = ?", {cell(hash)});
    try {
        return scenarioFromText(textFromBlob(content.toByteArray()));
    } catch (const InputError&) {
        throw m_database->damage();
    }
}

std::optional<Scenario> TrialStore::scenarioOfTrials(const std::string& prefix)
{
    const QVariant hash = m_database->scalar(
        "SELECT hash FROM runs JOIN scenarios s ON s.id = scenario WHERE trial BETWEEN ? AND ? LIMIT 1",
        keysStartingWith(prefix));
    return hash.isNull() ? std::nullopt : std::optional(scenario(hash.toString().toStdString()));
}

void TrialStore::forEachTrial(const std::string& prefix, bool allSolutions,
                              const std::function<void(const std::string&, const Result&)>& take)
{
    const QString condition = "trial BETWEEN ? AND ?";
    m_database->snapshot([&] {
        std::vector<Result> runs = runSummaries(*m_database, condition, keysStartingWith(prefix),
                                                allSolutions ? Solutions::All : Solutions::Answer);
        Rows rest = m_database->run("SELECT id, trial, convergence FROM runs WHERE " + condition + " ORDER BY trial",
                                    keysStartingWith(prefix));
        while (rest.next()) {
            const auto found = std::ranges::lower_bound(runs, rest.value(0).toLongLong(), {}, &Result::id);
            if (found == runs.end())
                throw m_database->damage();
            Result run = std::move(*found);
            run.convergence = convergenceFromBlob(rest.value(2).toByteArray());
            take(rest.value(1).toString().toStdString(), run);
        }
    });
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
