#include "model/store/rows.h"

#include "model/formats/scenario_file.h"
#include "model/store/blobs.h"
#include "model/store/schema.h"

#include <QCryptographicHash>

#include <nlohmann/json.hpp>

namespace cloudloom {
namespace {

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

constexpr const char* kSummaryColumns =
    "id, status, error, scenario_name, created_at, program_version, algorithm, parameters, objective, deadline, "
    "budget, seed, evaluation_budget, time_limit, lower_bound, makespan_bound, optimal, evaluations, finished, "
    "rejected, "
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
    Result result{.id = whole(),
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
    keepOldRules(result.settings.algorithm, result.settings.arguments);
    return result;
}

} // namespace

QVariant cell(const std::string& text)
{
    return QString::fromStdString(text);
}

std::vector<Result> runSummaries(Database& database, const QString& condition, const QVariantList& values,
                                 Solutions solutions)
{
    std::vector<Result> results;
    Rows runs =
        database.run(QString("SELECT %1 FROM runs WHERE %2 ORDER BY id").arg(kSummaryColumns, condition), values);
    try {
        while (runs.next())
            results.push_back(summaryFromRow(runs));
    } catch (const nlohmann::json::exception&) {
        throw database.damage();
    }

    if (hasTable(database, "draws")) {
        for (Rows row = database.run(
                 QString("SELECT run, recovery, replications FROM draws WHERE run IN (SELECT id FROM runs WHERE %1)")
                     .arg(condition),
                 values);
             row.next();) {
            const auto run = std::ranges::lower_bound(results, row.value(0).toLongLong(), {}, &Result::id);
            if (run == results.end())
                continue;
            run->settings.recovery = row.value(1) == "wait" ? Recovery::Wait : Recovery::Move;
            run->settings.replications = std::clamp(row.value(2).toInt(), 1, limits::kReplications);
        }
    }

    Rows rows = database.run(QString("SELECT s.run, s.position, s.label, s.value, m.name, m.value FROM solutions s "
                                     "JOIN metrics m ON m.run = s.run AND m.solution = s.position "
                                     "WHERE s.run IN (SELECT id FROM runs WHERE %1) %2 "
                                     "ORDER BY s.run, s.position, m.rowid")
                                 .arg(condition, solutions == Solutions::Answer ? "AND s.position = 0" : ""),
                             values);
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

ScenarioRow::ScenarioRow(Database& database, const Scenario& scenario)
    : m_database(database),
      m_text(scenarioText(scenario, WithLayout::No)),
      m_hash(QCryptographicHash::hash(m_text, QCryptographicHash::Sha256).toHex()),
      m_content(id().isNull() ? textBlob(m_text) : QByteArray())
{
}

QVariant ScenarioRow::id() const
{
    return m_database.scalar("SELECT id FROM scenarios WHERE hash = ?", {m_hash});
}

QVariant ScenarioRow::store()
{
    if (id().isNull()) {
        m_database.run("INSERT INTO scenarios (hash, content) VALUES (?, ?)",
                       {m_hash, m_content.isEmpty() ? textBlob(m_text) : m_content});
    }
    return id();
}

} // namespace cloudloom
