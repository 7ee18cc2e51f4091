#include "support/mishaps.h"

#include "model/store/database.h"

#include <QFile>
#include <QProcess>

namespace cloudloom::test {

void overwrite(const QString& path, qint64 position, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(position) || file.write(bytes) != bytes.size())
        qFatal("%s cannot be changed", qPrintable(path));
}

QVariant runSql(const QString& database, const QString& statement)
{
    return Database(database).scalar(statement);
}

void damageTable(const QString& database, const QString& table)
{
    const qint64 size = runSql(database, "PRAGMA page_size").toLongLong();
    const qint64 page =
        runSql(database, "SELECT rootpage FROM sqlite_master WHERE name = '" + table + "'").toLongLong();
    overwrite(database, (page - 1) * size, QByteArray(size, 'x'));
}

} // namespace cloudloom::test
