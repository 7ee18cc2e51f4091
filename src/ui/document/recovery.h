#pragma once

#include "ui/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace cloudloom {

/// Unsaved work that a window left behind when it died.
struct AbandonedWork {
    QString file;
    /// Where the scenario was last saved, if it ever was.
    QString originPath;
    QDateTime time;
    /// Keeps other windows from offering the same work.
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Keeps a copy of the document in the user's data folder for as long as it has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document, QObject* parent = nullptr);
    /// An orderly end leaves no copy.
    ~Autosave() override;

    /// The newest, leaving out the copies of windows that still run.
    static std::optional<AbandonedWork> findAbandoned();
    /// Opens it as unsaved work of this window. Throws InputError, and then leaves the file where it is.
    void restore(const AbandonedWork& work);
    /// Brings the copy up to date now, and waits for that.
    void flush();

signals:
    void failed(const QString& message);

private:
    void write();

    Document& m_document;
    AbandonedWork m_copy;
    QTimer m_delay;
    /// One thread, so that writing and removing happen in order.
    QThreadPool m_writer;
};

} // namespace cloudloom
