#include "support/helpers.h"

#include "engine/run/runner.h"
#include "model/formats/scenario_file.h"

namespace cloudloom::test {

Scenario scenarioOf(std::string members)
{
    std::ranges::replace(members, '\'', '"');
    return scenarioFromText(R"({"format": "cloudloom-scenario", "version": 1, )" + members + '}');
}

CheckedScenario check(Scenario scenario, OnDemand onDemand)
{
    return checkScenario(std::make_shared<Scenario>(std::move(scenario)), onDemand);
}

std::shared_ptr<const Problem> problemOf(const std::string& members, OnDemand onDemand)
{
    return check(scenarioOf(members), onDemand).require();
}

Import importText(const std::string& text, const ImportOptions& options)
{
    Progress progress;
    return importFile(inputFromBytes("input", text), options, progress);
}

Result runOn(Scenario scenario, const RunSettings& settings)
{
    Result result = execute(
        {.scenario = std::make_shared<Scenario>(std::move(scenario)), .settings = settings, .anyObjective = true});
    if (result.status != RunStatus::Finished)
        qFatal("%s failed: %s", settings.algorithm.c_str(), result.error.c_str());
    return result;
}

Result runOn(const std::string& members, const std::string& algorithm)
{
    return runOn(scenarioOf(members), {.algorithm = algorithm});
}

const Attempt& executionOf(const Result& result, const std::string& taskId)
{
    for (int task = 0; task < result.problem->taskCount(); ++task) {
        if (result.problem->taskId(task) == taskId)
            return result.answer()->schedule->tasks[task];
    }
    qFatal("There is no task %s", taskId.c_str());
}

std::string vmOf(const Result& result, const std::string& taskId)
{
    return result.problem->vm(executionOf(result, taskId).vm).id();
}

double metricOf(const Result& result, const std::string& id)
{
    return findMetric(result.answer()->metrics, id).value();
}

QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(it was accepted)";
}

bool close(double a, double b)
{
    return std::isfinite(a) && std::isfinite(b) && std::abs(a - b) <= 1e-9 * std::max({std::abs(a), std::abs(b), 1e-3});
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Qt writes zlib's frame: a size and two bytes in front, and a checksum behind.
QByteArray gzipped(const QByteArray& bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320U : 0);
    }
    QByteArray member = QByteArray::fromHex("1f8b0800000000000003") + qCompress(bytes).mid(6).chopped(4);
    QDataStream trailer(&member, QIODevice::Append);
    trailer.setByteOrder(QDataStream::LittleEndian);
    trailer << ~crc << static_cast<quint32>(bytes.size());
    return member;
}

QString publicData(const QString& path)
{
    const QString folder = qEnvironmentVariable("CLOUDLOOM_TEST_DATA");
    return folder.isEmpty() ? QString() : folder + '/' + path;
}

} // namespace cloudloom::test
