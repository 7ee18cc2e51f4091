#include "model/store/database.h"

#include "model/base/errors.h"
#include "model/base/text.h"

#include <QSqlError>
#include <QUuid>

namespace cloudloom {

Database::Database(const QString& path) : m_path(path), m_connection(QUuid::createUuid().toString())
{
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_connection);
        database.setDatabaseName(path);
        database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
        if (database.open())
            return;
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(m_connection);
    throw InputError(
        Text::tr("The database %1 cannot be opened: %2.").arg(this->path(), error.databaseText().toStdString()));
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(QSqlDatabase::database(m_connection));
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        fail(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

QVariant Database::scalar(const QString& statement, const QVariantList& values)
{
    QSqlQuery query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::transaction(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlDatabase::database(m_connection).rollback();
        throw;
    }
}

void Database::fail(const QSqlError& error) const
{
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    if (code == corrupt || code == notADatabase)
        throw InputError(Text::tr("%1 is not a database of runs, or is damaged.").arg(path()));
    throw std::runtime_error(Text::tr("The database %1 failed: %2.").arg(path(), error.databaseText().toStdString()));
}

} // namespace cloudloom
