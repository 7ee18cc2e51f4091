#include "ui/document/recovery.h"

#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUndoStack>
#include <QUuid>

namespace cloudloom {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString originFileOf(const QString& file)
{
    return file + ".origin";
}

std::shared_ptr<QLockFile> lockOf(const QString& file)
{
    auto lock = std::make_shared<QLockFile>(file + ".lock");
    // A lock is stale when its process is gone, however young or old it is.
    lock->setStaleLockTime(0);
    return lock;
}

} // namespace

void AbandonedWork::discard() const
{
    QFile::remove(file);
    QFile::remove(originFileOf(file));
    lock->unlock();
}

Autosave::Autosave(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_copy.file = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".cloudloom");
    m_copy.lock = lockOf(m_copy.file);
    m_writer.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, [this] {
        // A second, and longer for a trace that itself takes seconds to write.
        if (!m_delay.isActive())
            m_delay.start(1000 + static_cast<int>(m_document.scenario()->tasks.size() / 50));
    });
    connect(&document, &Document::modifiedChanged, this, [this] {
        if (!m_document.modified())
            write();
    });
}

Autosave::~Autosave()
{
    m_writer.clear();
    m_writer.waitForDone();
    m_copy.discard();
}

void Autosave::write()
{
    m_delay.stop();
    m_writer.clear();
    if (!m_document.modified()) {
        m_writer.start([this] { m_copy.discard(); });
        return;
    }
    m_writer.start([this, scenario = m_document.scenario(), origin = m_document.origin().path] {
        try {
            recoveryFolder().mkpath(".");
            if (!m_copy.lock->isLocked())
                m_copy.lock->tryLock();
            writeFile(originFileOf(m_copy.file).toStdString(), origin.toStdString());
            writeFile(m_copy.file.toStdString(), scenarioText(*scenario), FileContent::Scenario);
        } catch (const InputError& error) {
            emit failed(error.what());
        }
    });
}

void Autosave::flush()
{
    write();
    m_writer.waitForDone();
}

std::optional<AbandonedWork> Autosave::findAbandoned()
{
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.cloudloom"}, QDir::Files, QDir::Time)) {
        const auto lock = lockOf(file.filePath());
        if (!lock->tryLock())
            continue;
        QFile origin(originFileOf(file.filePath()));
        const QString originPath = origin.open(QIODevice::ReadOnly) ? QString::fromUtf8(origin.readAll()) : QString();
        return AbandonedWork{file.filePath(), originPath, file.lastModified(), lock};
    }
    return std::nullopt;
}

void Autosave::restore(const AbandonedWork& work)
{
    Progress unwatched;
    const InputFile file = readInputFile(work.file.toStdString(), unwatched);
    m_document.replace(std::make_shared<Scenario>(readScenario(file, unwatched)), {work.originPath});
    m_document.history().resetClean();
    flush();
    if (QFile::exists(m_copy.file))
        work.discard();
}

} // namespace cloudloom
