#include "model/store/merge.h"

#include "model/store/database.h"
#include "model/store/schema.h"
#include "model/store/store.h"

#include <QFileInfo>
#include <QHash>
#include <QMap>

namespace cloudloom {
namespace {

/// Copies from the attached database `source`. Columns come from the schema, so that none is ever left behind.
class Merger {
public:
    Merger(Database& database, MergeCounts& counts) : m_database(database), m_counts(counts) {}

    void merge()
    {
        m_database.run(QString("INSERT OR IGNORE INTO main.scenarios (%1) SELECT %1 FROM source.scenarios ORDER BY id")
                           .arg(columnsOf("scenarios", {"id"})));
        copyExperiments();
        m_database.run("CREATE TEMP TABLE moved (old INTEGER PRIMARY KEY, new INTEGER NOT NULL)");
        copyRuns();
        copyParts();
        m_database.run("DROP TABLE moved");
    }

private:
    struct Row {
        qint64 id;
        QString trial;
        bool failed;
        QString identity;
    };

    QString columnsOf(const QString& table, const QStringList& except, const QString& prefix = {})
    {
        QStringList names;
        for (Rows rows = m_database.run("SELECT name FROM pragma_table_info(?, 'main')", {table}); rows.next();) {
            if (!except.contains(rows.value(0).toString()))
                names << prefix + '"' + rows.value(0).toString().replace('"', "\"\"") + '"';
        }
        return names.join(", ");
    }

    std::vector<Row> runsIn(const QString& schema)
    {
        Rows query = m_database.run(
            QString("SELECT r.id, trial, status = 'failed', json_array(hash, program_version, status, algorithm, "
                    "parameters, objective, deadline, budget, seed, evaluation_budget, time_limit, evaluations, %2) "
                    "FROM %1.runs r JOIN %1.scenarios s ON s.id = r.scenario ORDER BY r.id")
                .arg(schema,
                     hasTable(m_database, "draws", schema)
                         ? QString("(SELECT recovery || replications FROM %1.draws WHERE run = r.id)").arg(schema)
                         : "NULL"));
        std::vector<Row> rows;
        while (query.next()) {
            rows.push_back({query.value(0).toLongLong(), query.value(1).toString(), query.value(2).toBool(),
                            query.value(3).toString()});
        }
        return rows;
    }

    /// An experiment's id is the time of its last start, so the latest in any source is the latest here.
    void copyExperiments()
    {
        std::vector<std::pair<qint64, QVariant>> later;
        for (Rows rows = m_database.run("SELECT id, hash FROM source.experiments theirs WHERE id > coalesce((SELECT id "
                                        "FROM main.experiments WHERE hash = theirs.hash), 0) ORDER BY id");
             rows.next();)
            later.emplace_back(rows.value(0).toLongLong(), rows.value(1));
        for (auto& [id, hash] : later) {
            m_database.run("DELETE FROM main.experiments WHERE hash = ?", {hash});
            while (!m_database.scalar("SELECT 1 FROM main.experiments WHERE id = ?", {id}).isNull())
                ++id;
            m_database.run(QString("INSERT INTO main.experiments (id, %1) SELECT ?, %1 FROM source.experiments "
                                   "WHERE hash = ?")
                               .arg(columnsOf("experiments", {"id"})),
                           {id, hash});
        }
    }

    void copyRuns()
    {
        QHash<QString, Row> known;
        const auto note = [&](const Row& row) {
            known[row.identity] = row;
            if (!row.trial.isEmpty())
                known[row.trial] = row;
        };
        std::ranges::for_each(runsIn("main"), note);
        const QString copy =
            QString("INSERT INTO main.runs (scenario, %1) SELECT ours.id, %2 FROM source.runs r "
                    "JOIN source.scenarios theirs ON theirs.id = r.scenario "
                    "JOIN main.scenarios ours ON ours.hash = theirs.hash WHERE r.id = ?")
                .arg(columnsOf("runs", {"id", "scenario"}), columnsOf("runs", {"id", "scenario"}, "r."));
        for (Row row : runsIn("source")) {
            auto twin = known.constFind(known.contains(row.trial) ? row.trial : row.identity);
            // Alike but for their keys, they are the runs of two scenarios or of two programs.
            if (twin != known.cend() && !twin->trial.isEmpty() && !row.trial.isEmpty() && twin->trial != row.trial)
                twin = known.cend();
            if (twin != known.cend() && twin->failed && !row.failed) {
                m_database.run("DELETE FROM main.runs WHERE id = ?", {twin->id});
            } else if (twin != known.cend()) {
                // A run that was made by hand now also counts for the experiment.
                if (twin->trial.isEmpty() && !row.trial.isEmpty())
                    m_database.run("UPDATE main.runs SET trial = ? WHERE id = ?", {row.trial, twin->id});
                ++m_counts.repeated;
                continue;
            }
            const qint64 old = std::exchange(row.id, m_database.run(copy, {row.id}).insertedId());
            m_database.run("INSERT INTO moved VALUES (?, ?)", {old, row.id});
            note(row);
            ++m_counts.added;
        }
    }

    /// The rows of every table that refers to runs.
    void copyParts()
    {
        QMap<QString, QString> parts;
        for (Rows rows = m_database.run(
                 R"(SELECT t.name, k."from" FROM main.sqlite_master t, pragma_foreign_key_list(t.name, 'main') k )"
                 R"(WHERE t.type = 'table' AND k."table" = 'runs')");
             rows.next();)
            parts[rows.value(0).toString()] = rows.value(1).toString();
        for (const auto& [table, column] : parts.asKeyValueRange()) {
            if (!hasTable(m_database, table, "source"))
                continue;
            m_database.run(QString(R"(INSERT INTO main."%1" ("%2", %3) SELECT moved.new, %4 FROM source."%1" part )"
                                   R"(JOIN moved ON moved.old = part."%2" ORDER BY part.rowid)")
                               .arg(table, column, columnsOf(table, {column}), columnsOf(table, {column}, "part.")));
        }
    }

    Database& m_database;
    MergeCounts& m_counts;
};

} // namespace

MergeCounts mergeDatabases(const std::string& target, const Names& sources)
{
    for (const std::string& source : sources)
        const Store checked(source, Store::IfMissing::Refuse);
    const Store created(target);
    const QFileInfo file(QString::fromStdString(target));
    Database database(file.absoluteFilePath());
    database.run("PRAGMA foreign_keys = ON");
    MergeCounts counts;
    for (const std::string& source : sources) {
        const QFileInfo other(QString::fromStdString(source));
        if (other == file)
            continue;
        database.run("ATTACH ? AS source", {Database(other.filePath()).uri()});
        database.transaction([&] {
            upgradeSchema(database);
            Merger(database, counts).merge();
        });
        database.run("DETACH source");
    }
    return counts;
}

} // namespace cloudloom
