#include "model/store/catalogue.h"

#include "model/store/database.h"
#include "model/store/schema.h"
#include "model/store/store.h"

namespace cloudloom {

Catalogue::Catalogue(const std::string& path)
{
    const Store checked(path, path == Store::defaultPath() ? Store::IfMissing::Create : Store::IfMissing::Refuse);
    m_database = std::make_unique<Database>(QString::fromStdString(path));
    prepareSchema(*m_database);
}

Catalogue::~Catalogue() = default;

std::vector<RunEntry> Catalogue::entries(std::int64_t afterId)
{
    Rows row = m_database->run(
        "SELECT id, status, created_at, scenario_name, algorithm, objective, seed, value, name, comment, "
        "deadline, budget, "
        "iif(deadline IS NULL, 0, (SELECT value FROM metrics WHERE run = id AND solution = 0 AND name = 'makespan')), "
        "iif(budget IS NULL, 0, (SELECT value FROM metrics WHERE run = id AND solution = 0 AND name = 'cost')), "
        "iif(instr(parameters, '\"scriptText\"') AND json_valid(parameters), json_extract(parameters, '$.script'), '') "
        "FROM runs "
        "LEFT JOIN solutions ON run = id AND position = 0 WHERE id > ? ORDER BY id",
        {qint64{afterId}});
    const auto text = [&](int column) { return row.value(column).toString().toStdString(); };
    const auto limit = [&](int column) { return row.value(column).isNull() ? kAbsent : row.value(column).toDouble(); };
    std::vector<RunEntry> entries;
    while (row.next()) {
        entries.push_back(
            {row.value(0).toLongLong(), statusOfKey(text(1)), row.value(2).toLongLong(), text(3), text(4), text(5),
             row.value(6).toULongLong(), row.value(7).isNull() ? std::nullopt : std::optional(row.value(7).toDouble()),
             text(8), text(9),
             constraintExcess(row.value(12).toDouble(), limit(10), row.value(13).toDouble(), limit(11)) > 0, text(14)});
    }
    return entries;
}

std::int64_t Catalogue::countUpTo(std::int64_t id)
{
    return m_database->scalar("SELECT count(*) FROM runs WHERE id <= ?", {qint64{id}}).toLongLong();
}

void Catalogue::annotate(std::int64_t id, const std::string& name, const std::string& comment)
{
    m_database->run("UPDATE runs SET name = ?, comment = ? WHERE id = ?",
                    {QString::fromStdString(name), QString::fromStdString(comment), qint64{id}});
}

void Catalogue::remove(const std::vector<std::int64_t>& ids)
{
    QStringList numbers;
    for (const std::int64_t id : ids)
        numbers << QString::number(id);
    m_database->transaction([&] {
        m_database->run("DELETE FROM runs WHERE id IN (SELECT value FROM json_each(?))",
                        {QString('[' + numbers.join(',') + ']')});
        m_database->run("DELETE FROM scenarios WHERE id NOT IN (SELECT scenario FROM runs) AND NOT EXISTS "
                        "(SELECT 1 FROM experiments e WHERE instr(e.content, scenarios.hash))");
    });
}

} // namespace cloudloom
