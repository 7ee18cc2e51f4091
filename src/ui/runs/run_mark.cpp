#include "ui/runs/run_mark.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace cloudloom {
namespace {

QDir markFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/running"};
}

} // namespace

RunMark::RunMark(const std::string& label)
    : m_file(markFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".run")), m_lock(m_file + ".lock")
{
    QFile file(m_file);
    if (markFolder().mkpath(".") && m_lock.tryLock() && file.open(QIODevice::WriteOnly))
        file.write(QByteArray::fromStdString(label));
}

RunMark::~RunMark()
{
    QFile::remove(m_file);
}

QStringList RunMark::takeAbandoned()
{
    QStringList labels;
    for (const QFileInfo& mark : markFolder().entryInfoList({"*.run"}, QDir::Files, QDir::Time)) {
        QLockFile lock(mark.filePath() + ".lock");
        // A lock is stale when its process is gone, however old it is.
        lock.setStaleLockTime(0);
        QFile file(mark.filePath());
        if (lock.tryLock() && file.open(QIODevice::ReadOnly)) {
            labels << QString::fromUtf8(file.readAll());
            file.remove();
        }
    }
    return labels;
}

} // namespace cloudloom
