#include "benchmarks/usage.h"

#include <QCoreApplication>
#include <QProcess>

namespace cloudloom::bench {

QString builtProgram(const char* name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

Usage measure(benchmark::State& state, const QStringList& command, const QByteArray& input, bool quiet)
{
    QProcess process;
    if (quiet)
        process.setStandardOutputFile(QProcess::nullDevice());
    process.start("time", QStringList{"--format=\n%U %S %M"} + command);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        state.SkipWithError(qPrintable(command.front() + " or GNU time is missing, or it failed"));
        return {};
    }
    const QByteArrayList figures = process.readAllStandardError().trimmed().split('\n').back().split(' ');
    return {figures.value(0).toDouble() + figures.value(1).toDouble(), figures.value(2).toDouble() * 1024,
            process.readAllStandardOutput()};
}

} // namespace cloudloom::bench
