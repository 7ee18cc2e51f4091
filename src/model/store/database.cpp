#include "model/store/database.h"

#include "model/base/text.h"
#include "model/store/store.h"
#include "model/system/os.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace cloudloom {
namespace {

enum SqliteCode { Busy = 5, ReadOnly = 8, IoFailure = 10, Corrupt = 11, DiskFull = 13, NotADatabase = 26 };

InputError readOnlyError(const std::string& path)
{
    return InputError(Text::tr("The database %1 cannot be written, since it or its folder is read-only.").arg(path));
}

/// Alike for every spelling of the path, also before the file is made.
QString connectionPrefix(const QString& path)
{
    return QString::fromStdString(os::realPath(path.toStdString())) + '\n';
}

/// Whether SQLite has a log or a journal beside the file, without which the file is not whole.
bool hasPendingWrites(const QFileInfo& file)
{
    return QFileInfo(file.canonicalFilePath() + "-wal").size() > 0 ||
           QFileInfo(file.canonicalFilePath() + "-journal").size() > 0;
}

} // namespace

bool Rows::next()
{
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        m_database.fail(m_query.lastError());
    return false;
}

Database::Connection::Connection(const QString& path) : name(connectionPrefix(path) + QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase("QSQLITE", name).setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000;QSQLITE_OPEN_URI");
}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path) : m_path(path), m_connection(path)
{
    const QFileInfo file(path);
    const QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
    if (file.isDir())
        throw InputError(Text::tr("%1 is a folder, not a database.").arg(this->path()));
    if (!folder.isDir())
        throw InputError(Text::tr("The database %1 cannot be made, since its folder is not there.").arg(this->path()));
    if (!os::allowsFileName(file.fileName().toStdString()))
        throw InputError(
            Text::tr("This system does not allow a file named %1. Choose another name.").arg(this->path()));
    const bool openFolder = os::canMakeFilesIn(folder.filePath().toStdString());
    if (!file.exists() && !openFolder)
        throw readOnlyError(this->path());
    if (file.exists() && !(file.isWritable() && openFolder))
        m_whyNotWritable = std::make_exception_ptr(readOnlyError(this->path()));
    try {
        open();
    } catch (const DiskError&) {
        m_whyNotWritable = std::current_exception();
        open();
    }
    requireWholePages();
}

bool Database::inUse(const QString& path)
{
    const QString prefix = connectionPrefix(path);
    return std::ranges::any_of(QSqlDatabase::connectionNames(),
                               [&](const QString& name) { return name.startsWith(prefix); });
}

/// SQLite takes a last page that is cut short for one that ends in zeros.
void Database::requireWholePages()
{
    snapshot([&] {
        // It takes the lock that keeps writers out.
        scalar("PRAGMA schema_version");
        const QFileInfo file(m_path);
        if (file.size() % scalar("PRAGMA page_size").toLongLong() != 0 && !hasPendingWrites(file))
            throw damage();
    });
}

QString Database::uri() const
{
    const QFileInfo file(m_path);
    // QUrl would make a host of the server in //server/share, and SQLite takes none.
    const QString absolute = file.absoluteFilePath();
    QString plain = (absolute.startsWith('/') ? "file://" : "file:///") + QUrl::toPercentEncoding(absolute, "/:");
    if (!m_whyNotWritable)
        return plain;
    // Even a reader makes files beside the database, unless it is told that nothing changes. It then passes over the
    // log, which must therefore hold no runs.
    return plain + (hasPendingWrites(file) ? "?mode=ro" : "?immutable=1");
}

void Database::open()
{
    QSqlDatabase database = m_connection.handle();
    database.setDatabaseName(uri());
    if (!database.open()) {
        throw InputError(Text::tr("The database %1 cannot be opened: %2.")
                             .arg(path(), database.lastError().databaseText().toStdString()));
    }
    // SQLite touches the disk only now.
    scalar("PRAGMA schema_version");
}

Rows Database::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery query(m_connection.handle());
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        fail(query.lastError());
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());
    return {*this, std::move(query)};
}

QVariant Database::scalar(const QString& statement, const QVariantList& values)
{
    Rows rows = run(statement, values);
    return rows.next() ? rows.value(0) : QVariant();
}

void Database::transaction(const std::function<void()>& work)
{
    requireWritable();
    within("BEGIN IMMEDIATE", work);
}

void Database::snapshot(const std::function<void()>& work)
{
    within("BEGIN", work);
}

void Database::within(const char* begin, const std::function<void()>& work)
{
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        m_connection.handle().rollback();
        throw;
    }
}

void Database::requireWritable() const
{
    if (m_whyNotWritable)
        std::rethrow_exception(m_whyNotWritable);
}

InputError Database::damage() const
{
    const Text message = path() == Store::defaultPath()
                             ? Text::tr("The history, %1, is damaged. Rename that file, and a new one starts.")
                             : Text::tr("%1 is not a database of runs, or is damaged.");
    return InputError(message.arg(path()));
}

void Database::fail(const QSqlError& error) const
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Corrupt:
    case NotADatabase:
        throw damage();
    case ReadOnly:
        requireWritable();
        throw readOnlyError(path());
    case IoFailure:
    case DiskFull:
        throw DiskError(Text::tr("The disk that holds the database %1 is full or failing.").arg(path()));
    case Busy:
        throw std::runtime_error(Text::tr("Another program keeps the database %1 locked.").arg(path()));
    default:
        throw std::runtime_error(
            Text::tr("The database %1 failed: %2.").arg(path(), error.databaseText().toStdString()));
    }
}

} // namespace cloudloom
