#include "support/mishaps.h"

#include "model/store/database.h"

#include <QFile>

#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace cloudloom::test {
namespace {

void setSoftLimit(int resource, rlim_t most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(most, limit.rlim_cur);
    setrlimit(resource, &limit);
}

} // namespace

void Confinement::apply() const
{
    setSoftLimit(RLIMIT_FSIZE, fileBytes);
#ifndef CLOUDLOOM_SANITIZED
    setSoftLimit(RLIMIT_DATA, memoryBytes);
    setSoftLimit(RLIMIT_CPU, processorSeconds);
#endif
    // Root stays the owner of its files, and so reaches the build wherever that is, but gains no capability.
    if (unprivileged && geteuid() == 0)
        prctl(PR_SET_SECUREBITS, SECBIT_NOROOT);
}

FullDisk::FullDisk(rlim_t fileBytes)
{
    getrlimit(RLIMIT_FSIZE, &m_before);
    std::signal(SIGXFSZ, SIG_IGN);
    setSoftLimit(RLIMIT_FSIZE, fileBytes);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
    std::signal(SIGXFSZ, SIG_DFL);
}

bool killedAtByte(rlim_t byte, const std::function<void()>& work)
{
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
        setSoftLimit(RLIMIT_FSIZE, byte);
        try {
            work();
        } catch (...) {
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child ||
        (status != 0 && !(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)))
        qFatal("The child failed by itself, with the status %d", status);
    return status != 0;
}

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

bool capsApply()
{
#ifdef CLOUDLOOM_SANITIZED
    return false;
#else
    return true;
#endif
}

} // namespace cloudloom::test
