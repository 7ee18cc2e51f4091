#include "engine/experiment/experiment_file.h"
#include "model/formats/field_json.h"
#include "model/formats/output_file.h"
#include "model/formats/paths.h"
#include "model/formats/scenario_file.h"
#include "model/store/allowed_files.h"

#include <cctype>
#include <system_error>

namespace cloudloom {
namespace {

/// The members of a JSON object, as text. Empty ones are left out.
class Members {
public:
    Members& add(const std::string& key, const std::string& json)
    {
        if (!json.empty() && json != "\"\"" && json != "{}")
            m_members.push_back(jsonText(key) + ": " + json);
        return *this;
    }

    Members& add(const Arguments& arguments)
    {
        for (const auto& [key, value] : arguments)
            add(key, jsonText(valueToJson(value)));
        return *this;
    }

    std::string inOneLine() const { return '{' + join(m_members) + '}'; }
    std::string inLines() const { return "{\n  " + join(m_members, ",\n  ") + "\n}\n"; }

private:
    Names m_members;
};

std::string listText(const auto& entries, const std::string& indent, auto write)
{
    Names texts;
    for (const auto& entry : entries)
        texts.push_back(write(entry));
    if (texts.empty() || indent.empty())
        return texts.empty() ? "" : '[' + join(texts) + ']';
    return "[\n  " + indent + join(texts, ",\n  " + indent) + '\n' + indent + ']';
}

std::string sourceText(const Source& source, const std::string& folder, const char* indent)
{
    if (!source.scenario)
        return jsonText(folder.empty() || source.file.empty() ? source.file : relativePath(source.file, folder));
    std::string text;
    const std::string plain = scenarioText(*source.scenario);
    for (const char character : trimmed(plain))
        (text += character) += character == '\n' ? indent : "";
    return text;
}

/// Safe in any file system.
std::string portableStem(std::string name)
{
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter >= 128 || (std::isalnum(letter) == 0 && letter != '-'); }, '_');
    return name.substr(0, 60);
}

} // namespace

std::string figuresText(const std::map<std::string, Arguments>& figures)
{
    // Not through Members, since an empty text is a setting too.
    nlohmann::json all = nlohmann::json::object();
    for (const auto& [figure, settings] : figures) {
        for (const auto& [key, value] : settings)
            all[figure][key] = valueToJson(value);
    }
    return jsonText(all);
}

std::string experimentText(const Experiment& experiment, const std::string& folder)
{
    const auto object = [](const Arguments& arguments) { return Members().add(arguments).inOneLine(); };
    const auto step = [&](const GeneratorStep& entry) {
        return Members()
            .add("id", jsonText(entry.id))
            .add("seed", jsonText(entry.seed))
            .add("parameters", object(entry.arguments))
            .add("sources",
                 listText(entry.sources, "", [&](const Source& source) { return sourceText(source, folder, "    "); }))
            .inOneLine();
    };
    const auto input = [&](const ExperimentInput& entry) {
        return Members()
            .add("name", jsonText(entry.name))
            .add("generators", listText(entry.generators, "", step))
            .add("caveats", listText(entry.caveats, "", [](const std::string& text) { return jsonText(text); }))
            .add("source", sourceText(entry.source, folder, "    "))
            .inOneLine();
    };
    const auto entrant = [&](const Entrant& entry) {
        return Members()
            .add("id", jsonText(entry.algorithm))
            .add("name", jsonText(entry.name))
            .add("parameters", object(entry.arguments))
            .inOneLine();
    };
    const auto sweep = [](const Sweep& entry) {
        return Members()
            .add("setting", jsonText(entry.setting))
            .add("values", listText(entry.values, "", [](const FieldValue& v) { return jsonText(valueToJson(v)); }))
            .inOneLine();
    };
    // Seeds and evaluations are always written, so that the file outlives a change of their defaults.
    Arguments settings = changedArguments(experimentParameters(), experiment.settings);
    for (const char* key : {"seeds", "evaluations"})
        settings[key] = resolveArguments(experimentParameters(), experiment.settings).at(key);
    return Members()
        .add("format", jsonText(kExperimentFormatName))
        .add("version", jsonText(kExperimentVersion))
        .add("name", jsonText(experiment.name))
        .add("description", jsonText(experiment.description))
        .add("madeWith", jsonText(experiment.madeWith))
        .add(settings)
        .add("algorithms", listText(experiment.entrants, "  ", entrant))
        .add("sweeps", listText(experiment.sweeps, "  ", sweep))
        .add("import", object(changedArguments(importParameters(), experiment.import)))
        .add("figures", figuresText(experiment.figures))
        .add("scenarios", listText(experiment.inputs, "  ", input))
        .add("platform", sourceText(experiment.platform, folder, "  "))
        .inLines();
}

void saveExperiment(const Experiment& experiment, const std::string& path)
{
    writeFile(path, experimentText(experiment, folderOf(path)), FileContent::Experiment);
    Names files{experiment.platform.file};
    for (const Source* source : inputSourcesOf(experiment))
        files.push_back(source->file);
    std::erase_if(files, [&](const std::string& file) { return file.empty() || liesOpenlyBeside(path, file); });
    allowFiles(path, files);
}

void makeFolder(const std::string& path)
{
    if (const std::optional<std::string> failure = createFolder(path))
        throw InputError(Text::tr("The folder %1 cannot be made: %2.").arg(path, *failure));
}

void saveWithScenarios(Experiment experiment, const std::string& folder)
{
    makeFolder(folder);
    const std::string inputs = absolutePath("inputs", folder);
    int number = 0;
    for (ExperimentInput& input : experiment.inputs) {
        for (Source* source : sourcesOf(input)) {
            if (!source->scenario)
                continue;
            input.name = shownName(input);
            makeFolder(inputs);
            const std::string stem = portableStem(source == &input.source ? input.name : source->scenario->name);
            const std::string file = pathIn(inputs, std::to_string(++number) + '-' + stem + ".cloudloom");
            writeFile(file, scenarioText(*source->scenario), FileContent::Scenario);
            *source = {file};
        }
    }
    saveExperiment(experiment, pathIn(folder, kExperimentInFolder));
}

} // namespace cloudloom
