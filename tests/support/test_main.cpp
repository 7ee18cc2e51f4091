#include "support/test_main.h"

#include "support/mishaps.h"

#include <QtTest>

#include <memory>

namespace cloudloom::test {
namespace {

QMap<QString, QObject* (*)()>& suites()
{
    static QMap<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, QObject* (*create)())
{
    suites()[QString(file).section('/', -1).remove("_test.cpp")] = create;
    return true;
}

int runSuites(int argc, char** argv)
{
    const QTemporaryDir home;
    useOwnFolders(home.path());
    QStringList arguments(argv, argv + argc);
    const QStringList chosen = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : suites().keys();
    int failures = 0;
    for (const QString& name : chosen) {
        if (!suites().contains(name))
            qFatal("There is no suite %s. The suites are: %s", qPrintable(name),
                   qPrintable(suites().keys().join(", ")));
        const std::unique_ptr<QObject> suite(suites()[name]());
        failures += QTest::qExec(suite.get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

} // namespace cloudloom::test
