#include "ui/start/examples.h"

#include "engine/algorithms/algorithm.h"
#include "model/formats/scenario_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cloudloom {
namespace {

QByteArray exampleFile(const QString& name)
{
    QFile file(":/examples/" + name);
    file.open(QIODevice::ReadOnly);
    return file.readAll();
}

Example readExample(const QJsonObject& entry)
{
    RunSettings settings{.algorithm = entry["algorithm"].toString().toStdString(),
                         .objective = entry["objective"].toString("makespan").toStdString(),
                         .evaluations = entry["evaluations"].toInteger()};
    Names assignments;
    for (const QString& assignment : entry["set"].toVariant().toStringList())
        assignments.push_back(assignment.toStdString());
    settings.arguments = parseArguments(findAlgorithm(settings.algorithm).parameters, assignments);
    return {std::make_shared<Scenario>(scenarioFromText(exampleFile(entry["file"].toString()).toStdString())), settings,
            entry["lesson"].toInt()};
}

} // namespace

const std::vector<Example>& examples()
{
    static const std::vector<Example> all = [] {
        std::vector<Example> read;
        for (const auto& entry : QJsonDocument::fromJson(exampleFile("index.json")).array())
            read.push_back(readExample(entry.toObject()));
        return read;
    }();
    return all;
}

std::vector<const Example*> lessons()
{
    std::vector<const Example*> course;
    for (const Example& example : examples()) {
        if (example.lesson > 0)
            course.push_back(&example);
    }
    std::ranges::sort(course, {}, &Example::lesson);
    return course;
}

} // namespace cloudloom
