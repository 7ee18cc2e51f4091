#pragma once

#include "model/base/errors.h"
#include "model/formats/import.h"
#include "model/problem/check.h"
#include "model/result/result.h"
#include "support/test_main.h"

#include <QtTest>

#include <functional>

namespace cloudloom::test {

/// From the members of a scenario's JSON, without its format and version. Single quotes stand for double ones.
Scenario scenarioOf(std::string members);
CheckedScenario check(Scenario scenario, OnDemand onDemand = OnDemand::ByPlan);
std::shared_ptr<const Problem> problemOf(const std::string& members, OnDemand onDemand = OnDemand::ByPlan);
Import importText(const std::string& text, const ImportOptions& options = {});

/// Ends the test program unless the run finishes. The scenario need not model the objective.
Result runOn(Scenario scenario, const RunSettings& settings);
Result runOn(const std::string& members, const std::string& algorithm);
const Attempt& executionOf(const Result& result, const std::string& taskId);
std::string vmOf(const Result& result, const std::string& taskId);
double metricOf(const Result& result, const std::string& id);

/// The message of the InputError that `work` throws, or a text that says that it threw none.
QString refusalOf(const std::function<void()>& work);

/// Both finite, and equal within a relative 1e-9.
bool close(double a, double b);

/// Empty if it cannot be read.
QByteArray contentOf(const QString& path);
/// One gzip member.
QByteArray gzipped(const QByteArray& bytes);

/// A file under CLOUDLOOM_TEST_DATA; empty where that is not set.
QString publicData(const QString& path);

} // namespace cloudloom::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

#define SKIP_WITHOUT_PUBLIC_DATA()                                                                                     \
    if (cloudloom::test::publicData("").isEmpty())                                                                     \
    QSKIP("CLOUDLOOM_TEST_DATA does not name the folder of public traces and workflows")
