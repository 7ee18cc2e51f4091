#pragma once

#include "model/base/errors.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QVariant>
#include <QVariantList>

#include <functional>
#include <string>

namespace cloudloom {

class Database;

/// The answer to a statement. It must not outlive its database.
class Rows {
public:
    Rows(const Database& database, QSqlQuery query) : m_database(database), m_query(std::move(query)) {}

    /// Throws where QSqlQuery would pass a damaged page off as the end of the rows.
    bool next();
    QVariant value(int column) const { return m_query.value(column); }
    qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }

private:
    const Database& m_database;
    QSqlQuery m_query;
};

/// One connection to a SQLite file, for the thread that made it. Every failure is an exception that names the file.
/// A file that is read-only, or on a full disk, can still be read.
class Database {
public:
    explicit Database(const QString& path);

    /// The values fill the statement's question marks.
    Rows run(const QString& statement, const QVariantList& values = {});
    /// The first cell of the answer; null if there is none.
    QVariant scalar(const QString& statement, const QVariantList& values = {});
    /// Waits for other writers. If `work` throws, nothing of it is kept.
    void transaction(const std::function<void()>& work);
    /// All that `work` reads is of one moment, whatever others write meanwhile.
    void snapshot(const std::function<void()>& work);
    /// Throws the reason if it was opened for reading alone.
    void requireWritable() const;
    bool writable() const { return !m_whyNotWritable; }

    std::string path() const { return m_path.toStdString(); }
    /// For ATTACH, which then opens the file as this connection did.
    QString uri() const;

    /// Whether a connection of this process has the file open.
    static bool inUse(const QString& path);

    InputError damage() const;
    [[noreturn]] void fail(const QSqlError& error) const;

private:
    /// Qt keeps connections by name, until they are removed.
    struct Connection {
        explicit Connection(const QString& path);
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)
        QSqlDatabase handle() const { return QSqlDatabase::database(name, false); }

        QString name;
    };

    void open();
    void requireWholePages();
    void within(const char* begin, const std::function<void()>& work);

    QString m_path;
    Connection m_connection;
    /// Null if it can be written.
    std::exception_ptr m_whyNotWritable;
};

} // namespace cloudloom
