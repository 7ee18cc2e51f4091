#include "support/mishaps.h"

#include <QFile>
#include <QProcess>

#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace cloudloom::test {
namespace {

void setSoftLimit(int resource, Limit most)
{
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min<rlim_t>(most, limit.rlim_cur);
    setrlimit(resource, &limit);
}

/// It is safe between fork and exec.
void confine(const Confinement& confinement)
{
    setSoftLimit(RLIMIT_FSIZE, confinement.fileBytes);
#ifndef CLOUDLOOM_SANITIZED
    setSoftLimit(RLIMIT_DATA, confinement.memoryBytes);
    setSoftLimit(RLIMIT_CPU, confinement.processorSeconds);
#endif
    // Root stays the owner of its files, and so reaches the build wherever that is, but gains no capability.
    if (confinement.unprivileged && geteuid() == 0)
        prctl(PR_SET_SECUREBITS, SECBIT_NOROOT);
}

} // namespace

bool onWindows()
{
    return false;
}

void useOwnFolders(const QString& home)
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(home + "/data"));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home + "/config"));
}

bool makeLink(const QString& file, const QString& link)
{
    return QFile::link(file, link);
}

bool isAlive(qint64 process)
{
    QFile status(QString("/proc/%1/status").arg(process));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
}

void Confinement::prepare(QProcess& process) const
{
    process.setChildProcessModifier([confinement = *this] { confine(confinement); });
}

void pressCtrlC(const QProcess& process)
{
    kill(static_cast<pid_t>(process.processId()), SIGINT);
}

void askToEnd(QProcess& process)
{
    process.terminate();
}

FullDisk::FullDisk(Limit fileBytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    m_before = limit.rlim_cur;
    std::signal(SIGXFSZ, SIG_IGN);
    setSoftLimit(RLIMIT_FSIZE, fileBytes);
}

FullDisk::~FullDisk()
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = m_before;
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_DFL);
}

bool killedAtByte(Limit byte, const std::function<void()>& work)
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

bool capsApply()
{
#ifdef CLOUDLOOM_SANITIZED
    return false;
#else
    return true;
#endif
}

} // namespace cloudloom::test
