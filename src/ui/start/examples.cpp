#include "ui/start/examples.h"

#include "engine/run/registry.h"
#include "model/formats/scenario_file.h"

#include "model/system/language.h"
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
                         .deadline = entry["deadline"].toDouble(kAbsent),
                         .evaluations = entry["evaluations"].toInteger()};
    Names assignments;
    for (const QString& assignment : entry["set"].toVariant().toStringList())
        assignments.push_back(assignment.toStdString());
    settings.arguments = parseArguments(findAlgorithm(settings.algorithm).parameters, assignments);
    auto scenario = std::make_shared<Scenario>(scenarioFromText(exampleFile(entry["file"].toString()).toStdString()));
    translateProse(*scenario);
    return {scenario, settings, entry["lesson"].toInt()};
}

} // namespace

void translateProse(Scenario& scenario)
{
    std::vector<std::string*> prose{&scenario.name, &scenario.description};
    if (auto& lesson = scenario.lesson) {
        prose.push_back(&lesson->title);
        for (Question& question : lesson->questions)
            prose.insert(prose.end(), {&question.text, &question.hint, &question.explanation});
        for (LessonStep& step : lesson->steps)
            prose.push_back(&step.text);
    }
    for (std::string* text : prose)
        *text = translated(text->c_str());
}

const std::vector<Example>& examples()
{
    static std::map<const Language*, std::vector<Example>> inEachLanguage;
    std::vector<Example>& all = inEachLanguage[&spokenLanguage()];
    if (all.empty()) {
        for (const auto& entry : QJsonDocument::fromJson(exampleFile("index.json")).array())
            all.push_back(readExample(entry.toObject()));
    }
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
