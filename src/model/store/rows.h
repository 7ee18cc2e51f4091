#pragma once

#include "model/result/result.h"
#include "model/store/database.h"

// What the parts of the store share in reading and writing rows.

namespace cloudloom {

QVariant cell(const std::string& text);

enum class Solutions { Answer, All };

/// The runs that meet a condition on the table `runs`, by id, with their metrics but no problem, schedule or
/// convergence record. Call it within a snapshot.
std::vector<Result> runSummaries(Database& database, const QString& condition, const QVariantList& values,
                                 Solutions solutions);

/// A scenario on its way into the table `scenarios`. Making it is slow, so that comes before the transaction.
class ScenarioRow {
public:
    ScenarioRow(Database& database, const Scenario& scenario);

    const QString& hash() const { return m_hash; }
    /// Adds it unless it is there, and gives its id.
    QVariant store();

private:
    QVariant id() const;

    Database& m_database;
    std::string m_text;
    QString m_hash;
    QByteArray m_content;
};

} // namespace cloudloom
