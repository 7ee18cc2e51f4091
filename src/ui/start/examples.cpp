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

std::vector<std::string*> proseOf(Scenario& scenario)
{
    std::vector<std::string*> prose{&scenario.name, &scenario.description};
    if (auto& lesson = scenario.lesson) {
        prose.push_back(&lesson->title);
        for (Question& question : lesson->questions)
            prose.insert(prose.end(), {&question.text, &question.hint, &question.explanation});
        for (LessonStep& step : lesson->steps)
            prose.push_back(&step.text);
    }
    return prose;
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

/// A name alone could be the user's own.
bool stemsFrom(const Scenario& scenario, const Scenario& shipped)
{
    return scenario.description == shipped.description ||
           (scenario.lesson && shipped.lesson && scenario.lesson->title == shipped.lesson->title);
}

/// `from` and `to` are one example in two languages.
std::shared_ptr<const Scenario> withProseReplaced(const Scenario& scenario, Scenario from, Scenario to)
{
    const std::vector<std::string*> before = proseOf(from);
    const std::vector<std::string*> after = proseOf(to);
    auto result = std::make_shared<Scenario>(scenario);
    for (std::string* text : proseOf(*result)) {
        const auto same = std::ranges::find_if(before, [&](const std::string* each) { return *each == *text; });
        if (same != before.end())
            *text = *after[same - before.begin()];
    }
    return result;
}

} // namespace

void translateProse(Scenario& scenario)
{
    for (std::string* text : proseOf(scenario))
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

std::shared_ptr<const Scenario> inSpokenLanguage(const std::shared_ptr<const Scenario>& scenario)
{
    const std::vector<Example>& wanted = examples();
    for (const Language& language : languages()) {
        const Speaking speaking(language);
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const Scenario& shipped = *examples()[index].scenario;
            if (&shipped != wanted[index].scenario.get() && stemsFrom(*scenario, shipped))
                return withProseReplaced(*scenario, shipped, *wanted[index].scenario);
        }
    }
    return scenario;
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
