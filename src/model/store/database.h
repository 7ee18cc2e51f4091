#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>

namespace cloudloom {

/// One connection to a SQLite file, for the thread that made it. Every failure is an exception that names the file.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// The values fill the statement's question marks.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first cell of the answer; null if there is none.
    QVariant scalar(const QString& statement, const QVariantList& values = {});
    /// Waits for other writers. If `work` throws, nothing of it is kept.
    void transaction(const std::function<void()>& work);

    std::string path() const { return m_path.toStdString(); }

private:
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QString m_connection;
};

} // namespace cloudloom
