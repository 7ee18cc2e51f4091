#pragma once

#include "support/mishaps.h"

#include <QJsonValue>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace cloudloom::test {

struct Exit {
    int status;
    QString output;
    QString errors;

    /// A dotted path into the output. A list is indexed by `id`, or else by position. Undefined if there is none.
    QJsonValue at(const QString& path) const;
};

/// Runs the built program in an empty folder, with no display.
class Program {
public:
    void write(const QString& name, const QByteArray& content) const;
    QString path(const QString& name) const { return m_folder.filePath(name); }
    Exit run(const QStringList& arguments, const Confinement& confinement = {}) const;
    /// The arguments are split at spaces.
    Exit run(const char* line, const Confinement& confinement = {}) const
    {
        return run(QString(line).split(' '), confinement);
    }
    /// Returns at once.
    std::unique_ptr<QProcess> start(const QStringList& arguments, const Confinement& confinement = {}) const;
    static Exit finish(QProcess& process);

private:
    QTemporaryDir m_folder;
};

} // namespace cloudloom::test
