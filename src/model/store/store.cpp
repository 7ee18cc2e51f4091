#include "model/store/store.h"

#include "model/formats/field_json.h"
#include "model/formats/scenario_file.h"
#include "model/problem/check.h"
#include "model/store/blobs.h"
#include "model/store/capacity_blob.h"
#include "model/store/rows.h"
#include "model/store/schema.h"
#include "model/system/os.h"

#include <QDebug>
#include <QDir>
#include <QTemporaryFile>
#include <QVariantMap>

namespace cloudloom {
namespace {

QVariant cellOrNull(double number)
{
    return number == kAbsent ? QVariant() : QVariant(number);
}

std::string argumentsText(const Arguments& arguments)
{
    nlohmann::json object = nlohmann::json::object();
    for (const auto& [key, value] : arguments)
        object[key] = valueToJson(value);
    return jsonText(object);
}

const Scenario& scenarioOfRun(const Result& result)
{
    return result.capacity ? *result.capacity->scenario : result.problem->scenario();
}

QVariantMap runColumns(const Result& result)
{
    const RunSettings& settings = result.settings;
    return {{"created_at", qint64{result.createdAt}},
            {"program_version", cell(result.programVersion)},
            {"status", statusKey(result.status)},
            {"error", cell(result.error)},
            {"scenario_name", cell(result.scenarioName)},
            {"starts_vms", result.problem && result.problem->onDemand() == OnDemand::ByDispatcher},
            {"algorithm", cell(settings.algorithm)},
            {"parameters", cell(argumentsText(settings.arguments))},
            {"objective", cell(settings.objective)},
            {"deadline", cellOrNull(settings.deadline)},
            {"budget", cellOrNull(settings.budget)},
            {"seed", static_cast<qint64>(settings.seed)},
            {"evaluation_budget", qint64{settings.evaluations}},
            {"time_limit", cellOrNull(settings.timeLimit)},
            {"lower_bound", result.lowerBound},
            {"makespan_bound", result.makespanBound},
            {"optimal", result.optimal},
            {"evaluations", qint64{result.evaluations}},
            {"finished", result.finished},
            {"rejected", result.rejected},
            {"read_seconds", result.seconds.read},
            {"plan_seconds", result.seconds.plan},
            {"simulate_seconds", result.seconds.simulate},
            {"notes", cell(jsonText(result.notes))},
            {"layout", textBlob(scenarioText({.layout = scenarioOfRun(result).layout}))},
            {"convergence", convergenceBlob(result.convergence)}};
}

/// A run on its way into the tables. The slow parts come before the transaction, so that other writers hardly wait.
class RunRows {
public:
    RunRows(Database& database, const Result& result, const std::string& trial)
        : m_database(database),
          m_result(result),
          m_scenario(database, scenarioOfRun(result)),
          m_columns(runColumns(result))
    {
        if (result.replications)
            m_draws = drawsBlob(result.replications->draws);
        if (!trial.empty())
            m_columns["trial"] = cell(trial);
        for (const Solution& solution : result.solutions)
            m_schedules.append(solution.schedule ? scheduleBlob(*solution.schedule) : QByteArray());
    }

    std::int64_t store()
    {
        if (const QVariant trial = m_columns.value("trial"); !trial.isNull()) {
            m_database.run("DELETE FROM runs WHERE trial = ? AND status = 'failed'", {trial});
            if (const QVariant id = m_database.scalar("SELECT id FROM runs WHERE trial = ?", {trial}); !id.isNull())
                return id.toLongLong();
        }
        m_columns["scenario"] = m_scenario.store();
        const QString insert = QString("INSERT INTO runs (%1) VALUES (%2)")
                                   .arg(m_columns.keys().join(", "), QStringList(m_columns.size(), "?").join(", "));
        const qint64 id = m_database.run(insert, m_columns.values()).insertedId();
        if (m_result.capacity)
            m_database.run("INSERT INTO capacity_answers VALUES (?, ?)", {id, capacityBlob(*m_result.capacity)});
        storeDraws(id);
        for (int position = 0; position < m_schedules.size(); ++position) {
            const Solution& solution = m_result.solutions[position];
            m_database.run("INSERT INTO solutions VALUES (?, ?, ?, ?, ?)",
                           {id, position, cell(solution.label), solution.value, m_schedules[position]});
            for (const Metric& metric : solution.metrics)
                m_database.run("INSERT INTO metrics VALUES (?, ?, ?, ?)",
                               {id, position, cell(metric.id), metric.value});
        }
        return id;
    }

private:
    void storeDraws(qint64 id)
    {
        const RunSettings& settings = m_result.settings;
        if (settings.recovery == Recovery::Move && settings.replications == 1)
            return;
        m_database.run(
            "INSERT INTO draws VALUES (?, ?, ?, ?)",
            {id, cell(recoveryChoices()[static_cast<int>(settings.recovery)].key), settings.replications, m_draws});
        for (const Spread& spread : m_result.replications ? m_result.replications->spreads : std::vector<Spread>())
            m_database.run("INSERT INTO spreads VALUES (?, ?, ?, ?, ?, ?, ?)",
                           {id, cell(spread.id), spread.mean, spread.sd, spread.ciLow, spread.ciHigh, spread.p95});
    }

    Database& m_database;
    const Result& m_result;
    ScenarioRow m_scenario;
    QVariantMap m_columns;
    QByteArrayList m_schedules;
    QByteArray m_draws;
};

std::shared_ptr<const Replications> storedReplications(Database& database, qint64 id)
{
    const QByteArray blob = database.scalar("SELECT figures FROM draws WHERE run = ?", {id}).toByteArray();
    if (blob.isEmpty())
        return nullptr;
    auto replications = std::make_shared<Replications>(Replications{drawsFromBlob(blob)});
    for (Rows row = database.run(
             "SELECT name, mean, sd, ci_low, ci_high, p95 FROM spreads WHERE run = ? ORDER BY rowid", {id});
         row.next();) {
        const auto number = [&](int column) { return row.value(column).toDouble(); };
        replications->spreads.push_back(
            {row.value(0).toString().toStdString(), number(1), number(2), number(3), number(4), number(5)});
    }
    return replications;
}

/// A write-ahead log lets the window read its history while a run is stored. Any other database must work on a network
/// disk, and be whole in its one file when that is copied.
void chooseJournal(Database& database, bool history)
{
    if (!database.writable() || (database.scalar("PRAGMA journal_mode") == "wal") == history)
        return;
    // SQLite does not wait for the lock that this needs. Of several processes that start together, one gets it.
    try {
        database.run(history ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
    } catch (const std::runtime_error& busy) {
        qDebug("%s", busy.what());
    }
}

} // namespace

Store::Store(const std::string& path, IfMissing ifMissing)
{
    const QFileInfo file(QString::fromStdString(path));
    if (ifMissing == IfMissing::Refuse && !file.exists())
        throw InputError(Text::tr("There is no database %1.").arg(path));
    if (path == defaultPath())
        QDir().mkpath(file.absolutePath());
    m_database = std::make_unique<Database>(file.absoluteFilePath());
    if (ifMissing == IfMissing::Refuse) {
        requireSchema(*m_database);
        return;
    }
    prepareSchema(*m_database);
    chooseJournal(*m_database, path == defaultPath());
}

Store::~Store() = default;

std::string Store::defaultPath()
{
    return os::dataFolder() + "/cloudloom/runs.sqlite";
}

void Store::requireWritable() const
{
    // Only a write finds out whether the disk is full.
    m_database->transaction(
        [&] { m_database->run("PRAGMA user_version = " + m_database->scalar("PRAGMA user_version").toString()); });
}

std::int64_t Store::add(const Result& result, const std::string& trial)
{
    return addAll({{&result, trial}}).front();
}

std::vector<std::int64_t> Store::addAll(const std::vector<NewRun>& runs)
{
    std::vector<RunRows> rows;
    rows.reserve(runs.size());
    for (const NewRun& run : runs)
        rows.emplace_back(*m_database, *run.result, run.trial);
    std::vector<std::int64_t> ids(runs.size());
    m_database->transaction([&] {
        upgradeSchema(*m_database);
        std::ranges::transform(rows, ids.begin(), &RunRows::store);
    });
    return ids;
}

std::vector<Result> Store::list(std::int64_t afterId)
{
    std::vector<Result> results;
    m_database->snapshot([&] { results = runSummaries(*m_database, "id > ?", {qint64{afterId}}, Solutions::Answer); });
    return results;
}

Result Store::load(std::int64_t id)
{
    Result result;
    m_database->snapshot([&] { result = loadWhole(id); });
    return result;
}

Result Store::loadWhole(std::int64_t id)
{
    std::vector<Result> found = runSummaries(*m_database, "id = ?", {qint64{id}}, Solutions::All);
    if (found.empty()) {
        throw InputError(Text::tr("%1 has no run %2. Its last run is %3.")
                             .arg(m_database->path(), id, m_database->scalar("SELECT max(id) FROM runs").toLongLong()));
    }
    try {
        loadDetails(found.front());
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1, run %2: %3").arg(m_database->path(), id, error.what()));
    }
    return std::move(found.front());
}

void Store::loadDetails(Result& result)
{
    const qint64 id = result.id;
    Rows row = m_database->run("SELECT content, layout, starts_vms, convergence FROM runs "
                               "LEFT JOIN scenarios ON scenarios.id = runs.scenario WHERE runs.id = ?",
                               {id});
    row.next();
    auto scenario = std::make_shared<Scenario>(scenarioFromText(textFromBlob(row.value(0).toByteArray())));
    scenario->layout = scenarioFromText(textFromBlob(row.value(1).toByteArray())).layout;
    if (result.isCapacityRun()) {
        const QVariant blob = m_database->scalar("SELECT content FROM capacity_answers WHERE run = ?", {id});
        result.capacity = std::make_shared<CapacityAnswer>(capacityFromBlob(blob.toByteArray(), scenario));
        return;
    }
    result.problem =
        checkScenario(scenario, row.value(2).toBool() ? OnDemand::ByDispatcher : OnDemand::ByPlan).require();
    result.convergence = convergenceFromBlob(row.value(3).toByteArray());
    if (result.settings.replications > 1)
        result.replications = storedReplications(*m_database, id);
    for (int position = 0; position < std::ssize(result.solutions); ++position) {
        const QVariant blob =
            m_database->scalar("SELECT schedule FROM solutions WHERE run = ? AND position = ?", {id, position});
        if (position == 0 && !scenario->vmTypes.empty())
            result.problem = withStoredPool(*result.problem, blob.toByteArray());
        result.solutions[position].schedule =
            std::make_shared<Schedule>(scheduleFromBlob(blob.toByteArray(), *result.problem));
    }
}

std::optional<std::string> rescueRun(const Result& result)
{
    for (const QDir& folder : {QFileInfo(QString::fromStdString(Store::defaultPath())).dir(), QDir::temp()}) {
        folder.mkpath(".");
        QTemporaryFile file(folder.filePath("cloudloom-rescued-XXXXXX.sqlite"));
        if (!file.open())
            continue;
        std::string path = file.fileName().toStdString();
        try {
            Store(path).add(result);
            file.setAutoRemove(false);
            return path;
        } catch (const std::runtime_error&) {
            QFile::remove(file.fileName() + "-journal");
        }
    }
    return std::nullopt;
}

} // namespace cloudloom
