#include "model/store/store.h"

#include "model/formats/field_json.h"
#include "model/formats/scenario_file.h"
#include "model/problem/check.h"
#include "model/store/blobs.h"
#include "model/store/capacity_blob.h"
#include "model/store/database.h"
#include "model/store/schema.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace cloudloom {
namespace {

constexpr qint64 kLastId = std::numeric_limits<qint64>::max();

QVariant cell(const std::string& text)
{
    return QString::fromStdString(text);
}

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

Arguments argumentsFromText(const std::string& text)
{
    Arguments arguments;
    const nlohmann::json object = nlohmann::json::parse(text);
    for (const auto& [key, value] : object.items()) {
        if (value.is_boolean())
            arguments[key] = value.get<bool>();
        else if (value.is_string())
            arguments[key] = value.get<std::string>();
        else
            arguments[key] = value.is_null() ? kAbsent : value.get<double>();
    }
    return arguments;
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
            {"starts_vms", result.problem && result.problem->onDemand() == OnDemand::ByAlgorithm},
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

constexpr const char* kSummaryColumns =
    "id, status, error, scenario_name, created_at, program_version, algorithm, parameters, objective, deadline, "
    "budget, "
    "seed, evaluation_budget, time_limit, lower_bound, makespan_bound, optimal, evaluations, finished, rejected, "
    "read_seconds, plan_seconds, simulate_seconds, notes";

/// Reads kSummaryColumns in their order.
Result summaryFromRow(const Rows& row)
{
    int column = 0;
    const auto text = [&] { return row.value(column++).toString().toStdString(); };
    const auto whole = [&] { return row.value(column++).toLongLong(); };
    const auto number = [&] {
        const QVariant value = row.value(column++);
        return value.isNull() ? kAbsent : value.toDouble();
    };
    return {.id = whole(),
            .status = statusOfKey(text()),
            .error = text(),
            .scenarioName = text(),
            .createdAt = whole(),
            .programVersion = text(),
            .settings = {.algorithm = text(),
                         .arguments = argumentsFromText(text()),
                         .objective = text(),
                         .deadline = number(),
                         .budget = number(),
                         .seed = static_cast<std::uint64_t>(whole()),
                         .evaluations = whole(),
                         .timeLimit = number()},
            .lowerBound = number(),
            .makespanBound = number(),
            .optimal = whole() != 0,
            .evaluations = whole(),
            .finished = static_cast<int>(whole()),
            .rejected = static_cast<int>(whole()),
            .seconds = {.read = number(), .plan = number(), .simulate = number()},
            .notes = nlohmann::json::parse(text()).get<Names>()};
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
    prepareSchema(*m_database);
}

Store::~Store() = default;

std::string Store::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
           "/cloudloom/runs.sqlite";
}

void Store::requireWritable() const
{
    m_database->requireWritable();
}

std::int64_t Store::add(const Result& result, const std::string& trial)
{
    // The slow parts come before the transaction, so that other writers hardly wait.
    const std::string text = scenarioText(scenarioOfRun(result), WithLayout::No);
    const QString hash = QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
    const auto scenarioId = [&] { return m_database->scalar("SELECT id FROM scenarios WHERE hash = ?", {hash}); };
    const QByteArray content = scenarioId().isNull() ? textBlob(text) : QByteArray();
    QVariantMap columns = runColumns(result);
    QByteArrayList schedules;
    for (const Solution& solution : result.solutions)
        schedules.append(solution.schedule ? scheduleBlob(*solution.schedule) : QByteArray());

    qint64 id = 0;
    m_database->transaction([&] {
        if (!trial.empty()) {
            columns["trial"] = cell(trial);
            m_database->run("DELETE FROM runs WHERE trial = ? AND status = 'failed'", {cell(trial)});
            id = m_database->scalar("SELECT id FROM runs WHERE trial = ?", {cell(trial)}).toLongLong();
            if (id != 0)
                return;
        }
        if (scenarioId().isNull())
            m_database->run("INSERT INTO scenarios (hash, content) VALUES (?, ?)",
                            {hash, content.isEmpty() ? textBlob(text) : content});
        columns["scenario"] = scenarioId();
        const QString insert = QString("INSERT INTO runs (%1) VALUES (%2)")
                                   .arg(columns.keys().join(", "), QStringList(columns.size(), "?").join(", "));
        id = m_database->run(insert, columns.values()).insertedId();
        if (result.capacity)
            m_database->run("INSERT INTO capacity_answers VALUES (?, ?)", {id, capacityBlob(*result.capacity)});
        for (int position = 0; position < schedules.size(); ++position) {
            const Solution& solution = result.solutions[position];
            m_database->run("INSERT INTO solutions VALUES (?, ?, ?, ?, ?)",
                            {id, position, cell(solution.label), solution.value, schedules[position]});
            for (const Metric& metric : solution.metrics)
                m_database->run("INSERT INTO metrics VALUES (?, ?, ?, ?)",
                                {id, position, cell(metric.id), metric.value});
        }
    });
    return id;
}

std::vector<Result> Store::list(std::int64_t afterId)
{
    std::vector<Result> results;
    m_database->snapshot([&] { results = summaries(afterId + 1, kLastId, 0); });
    return results;
}

std::vector<Result> Store::summaries(std::int64_t firstId, std::int64_t lastId, int lastSolution)
{
    std::vector<Result> results;
    Rows runs =
        m_database->run(QString("SELECT %1 FROM runs WHERE id BETWEEN ? AND ? ORDER BY id").arg(kSummaryColumns),
                        {qint64{firstId}, qint64{lastId}});
    try {
        while (runs.next())
            results.push_back(summaryFromRow(runs));
    } catch (const nlohmann::json::exception&) {
        throw m_database->damage();
    }

    Rows rows = m_database->run("SELECT s.run, s.position, s.label, s.value, m.name, m.value FROM solutions s "
                                "JOIN metrics m ON m.run = s.run AND m.solution = s.position "
                                "WHERE s.run BETWEEN ? AND ? AND s.position <= ? ORDER BY s.run, s.position, m.rowid",
                                {qint64{firstId}, qint64{lastId}, lastSolution});
    while (rows.next()) {
        const auto run = std::ranges::lower_bound(results, rows.value(0).toLongLong(), {}, &Result::id);
        if (run == results.end() || run->id != rows.value(0).toLongLong())
            continue;
        if (run->solutions.empty() || rows.value(1).toInt() >= std::ssize(run->solutions))
            run->solutions.push_back({rows.value(2).toString().toStdString(), rows.value(3).toDouble()});
        run->solutions.back().metrics.push_back({rows.value(4).toString().toStdString(), rows.value(5).toDouble()});
    }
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
    std::vector<Result> found = summaries(id, id, std::numeric_limits<int>::max());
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
        checkScenario(scenario, row.value(2).toBool() ? OnDemand::ByAlgorithm : OnDemand::OnlyIfNeeded).require();
    result.convergence = convergenceFromBlob(row.value(3).toByteArray());
    for (int position = 0; position < std::ssize(result.solutions); ++position) {
        const QVariant blob =
            m_database->scalar("SELECT schedule FROM solutions WHERE run = ? AND position = ?", {id, position});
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
            for (const char* companion : {"-wal", "-shm"})
                QFile::remove(file.fileName() + companion);
        }
    }
    return std::nullopt;
}

} // namespace cloudloom
