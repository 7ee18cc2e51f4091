#include "python/sqlite_driver.h"

#include <QFile>
#include <QPluginLoader>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlDriverPlugin>

#include <stdexcept>

namespace cloudloom {
namespace {

constexpr const char* kDriverName = "QSQLITE";

class SqliteCreator final : public QSqlDriverCreatorBase {
public:
    explicit SqliteCreator(QSqlDriverPlugin& plugin) : m_plugin(plugin) {}

    QSqlDriver* createObject() const override { return m_plugin.create(kDriverName); }

private:
    QSqlDriverPlugin& m_plugin;
};

} // namespace

void loadSqliteDriver(const std::string& path)
{
    QPluginLoader loader(QFile::decodeName(path.c_str()));
    auto* plugin = qobject_cast<QSqlDriverPlugin*>(loader.instance());
    if (!plugin)
        throw std::runtime_error(loader.errorString().toStdString());
    QSqlDatabase::registerSqlDriver(kDriverName, new SqliteCreator(*plugin));
}

} // namespace cloudloom
