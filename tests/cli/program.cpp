#include "cli/program.h"

#include <QtTest>

#include <algorithm>

namespace cloudloom::test {

QJsonValue Exit::at(const QString& path) const
{
    const QJsonDocument document = QJsonDocument::fromJson(output.toUtf8());
    QJsonValue value = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    for (const QString& step : path.split('.', Qt::SkipEmptyParts)) {
        const QJsonArray list = value.toArray();
        const auto named = std::find_if(list.begin(), list.end(), [&](const QJsonValue& item) {
            return item["id"].toVariant().toString() == step;
        });
        bool position = false;
        const int index = step.toInt(&position);
        value = named != list.end() ? QJsonValue(*named) : (value.isArray() && position ? value[index] : value[step]);
    }
    return value;
}

void Program::write(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(content);
}

std::unique_ptr<QProcess> Program::start(const QStringList& arguments, const Confinement& confinement) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(m_folder.path());
    confinement.prepare(*process);
    process->start(QCoreApplication::applicationDirPath() + (onWindows() ? "/cloudloom.com" : "/cloudloom"), arguments);
    return process;
}

Exit Program::finish(QProcess& process)
{
    process.waitForFinished(300'000);
    const bool ended = process.state() == QProcess::NotRunning && process.error() == QProcess::UnknownError;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Exit Program::run(const QStringList& arguments, const Confinement& confinement) const
{
    return finish(*start(arguments, confinement));
}

} // namespace cloudloom::test
