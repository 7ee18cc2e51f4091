#include "engine/experiment/experiment_file.h"

#include "engine/algorithms/algorithm.h"
#include "engine/experiment/sweeps.h"
#include "engine/generators/generator.h"
#include "engine/scripting/script.h"
#include "model/formats/field_json.h"
#include "model/formats/json_stream.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"

#include <filesystem>
#include <fstream>

namespace cloudloom {
namespace {

namespace fs = std::filesystem;

/// Puts the place before the message of any InputError.
auto within(const std::string& place, auto&& work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2").arg(place, error.what()));
    }
}

FieldValue checkedValue(const FieldInfo& field, const Json& json)
{
    FieldValue value = valueFromJson(field, json);
    if (const auto cause = objection(field, value))
        throw InputError(*cause);
    return value;
}

/// The members of an object that are parameters. The caller reads the `others`.
Arguments argumentsIn(const Json& object, const std::vector<Parameter>& parameters, Names others = {})
{
    if (!object.is_null() && !object.is_object())
        throw InputError(Text::tr("expected an object in braces, not %1").arg(excerpt(jsonText(object))));
    Arguments arguments;
    for (const Parameter& parameter : parameters) {
        const std::string& key = parameter.field.key;
        others.push_back(key);
        if (object.contains(key) && !object[key].is_null())
            arguments[key] = within(key, [&] { return checkedValue(parameter.field, object[key]); });
    }
    for (const auto& member : object.items()) {
        if (std::ranges::count(others, member.key()) == 0)
            throw InputError(Text::tr("unknown key %1. The keys are: %2").arg(excerpt(member.key()), join(others)));
    }
    return arguments;
}

Json memberOf(const Json& object, const char* key)
{
    return object.is_object() ? object.value(key, Json()) : Json();
}

std::string textIn(const Json& object, const char* key)
{
    const Json json = memberOf(object, key);
    return json.is_null()
               ? ""
               : within(key, [&] { return std::get<std::string>(valueFromJson({.kind = FieldKind::Text}, json)); });
}

template <class Read>
auto listIn(const Json& object, const char* key, Read read)
{
    const Json list = memberOf(object, key);
    if (!list.is_null() && !list.is_array())
        throw InputError(Text::tr("%1: expected a list in brackets, not %2").arg(key, excerpt(jsonText(list))));
    std::vector<std::invoke_result_t<Read, const Json&>> entries;
    for (const Json& entry : list)
        entries.push_back(within(Text::tr("%1, entry %2").arg(key, entries.size() + 1), [&] { return read(entry); }));
    return entries;
}

/// An entry that is only text stands for an object with that one member.
Json spelledOut(const Json& entry, const char* key)
{
    return entry.is_string() ? Json{{key, entry}} : entry;
}

Source sourceIn(const Json& object, const char* key, const fs::path& folder)
{
    const Json json = memberOf(object, key);
    Progress unwatched;
    if (json.is_object())
        return {.scenario = std::make_shared<Scenario>(readScenario({key, jsonText(json)}, unwatched))};
    std::string path = textIn(object, key);
    std::ranges::replace(path, '\\', '/');
    return {path.empty() ? "" : absolutePath(folder / path)};
}

Arguments parametersIn(const Json& entry, const std::vector<Parameter>& parameters)
{
    return within("parameters", [&] { return argumentsIn(memberOf(entry, "parameters"), parameters); });
}

GeneratorStep readGeneratorStep(const Json& json)
{
    const Json entry = spelledOut(json, "id");
    const Parameter seed{{.key = "seed", .kind = FieldKind::Whole, .maximum = 9e15}, 1.0};
    const Arguments own = resolveArguments({seed}, argumentsIn(entry, {seed}, {"id", "parameters"}));
    const Generator& generator = findGenerator(textIn(entry, "id"));
    return {generator.id, parametersIn(entry, generator.parameters),
            static_cast<std::uint64_t>(std::get<double>(own.at("seed")))};
}

/// A script's text is in the file, or else in the file that it names.
Arguments scriptAmong(const Json& parameters, const fs::path& folder)
{
    Script script{textIn(parameters, kScriptKey), textIn(parameters, kScriptTextKey)};
    if (script.text.empty() && !script.name.empty())
        script = readScript(sourceIn(parameters, kScriptKey, folder).file);
    Arguments arguments;
    if (!script.text.empty())
        putScript(arguments, script);
    return arguments;
}

Entrant readEntrant(const Json& json, const fs::path& folder)
{
    const Json entry = spelledOut(json, "id");
    argumentsIn(entry, {}, {"id", "name", "parameters"});
    const Algorithm& algorithm = findAlgorithm(textIn(entry, "id"));
    Arguments arguments = algorithm.usersCode ? scriptAmong(memberOf(entry, "parameters"), folder) : Arguments();
    const Algorithm declared = algorithm.with(arguments);
    if (declared.faultLine > 0)
        throw InputError(declared.fault);
    arguments.merge(parametersIn(entry, declared.parameters));
    return {algorithm.id, arguments, textIn(entry, "name")};
}

Sweep readSweep(const Json& entry, const std::vector<Entrant>& entrants)
{
    argumentsIn(entry, {}, {"setting", "values"});
    SweepTarget target = findSweepTarget(textIn(entry, "setting"), entrants);
    // A draft may have lost the script that declared it.
    if (const Json values = memberOf(entry, "values");
        target.field.label.empty() && values.is_array() && !values.empty() && !values[0].is_number())
        target.field.kind = values[0].is_boolean() ? FieldKind::Flag : FieldKind::Text;
    Sweep sweep{target.setting,
                listIn(entry, "values", [&](const Json& value) { return checkedValue(target.field, value); })};
    checkSweep(sweep, target.field);
    return sweep;
}

Experiment readRoot(const Json& root, const fs::path& folder)
{
    if (memberOf(root, "format") != kExperimentFormatName)
        throw InputError(Text::tr(R"(an experiment needs "format": "%1")").arg(kExperimentFormatName));
    const Json version = memberOf(root, "version");
    if (version.is_number() && version > kExperimentVersion) {
        throw InputError(Text::tr("it is an experiment of version %1, and this Cloudloom reads up to version %2. "
                                  "Please update Cloudloom")
                             .arg(jsonText(version), kExperimentVersion));
    }
    if (version != kExperimentVersion)
        throw InputError(Text::tr(R"(an experiment needs "version": %1)").arg(kExperimentVersion));
    const auto readInput = [&](const Json& json) {
        const Json entry = spelledOut(json, "source");
        argumentsIn(entry, {}, {"name", "source", "generators"});
        return ExperimentInput{textIn(entry, "name"), sourceIn(entry, "source", folder),
                               listIn(entry, "generators", readGeneratorStep)};
    };
    const auto entrants = listIn(root, "algorithms", [&](const Json& json) { return readEntrant(json, folder); });
    return {.name = textIn(root, "name"),
            .description = textIn(root, "description"),
            .settings = argumentsIn(root, experimentParameters(),
                                    {"format", "version", "name", "description", "import", "platform", "scenarios",
                                     "algorithms", "sweeps"}),
            .import = within("import", [&] { return argumentsIn(memberOf(root, "import"), importParameters()); }),
            .platform = sourceIn(root, "platform", folder),
            .inputs = listIn(root, "scenarios", readInput),
            .entrants = entrants,
            .sweeps = listIn(root, "sweeps", [&](const Json& json) { return readSweep(json, entrants); })};
}

} // namespace

bool isExperimentFile(const std::string& path)
{
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        return false;
    std::string start(1 << 16, '\0');
    start.resize(std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
    const std::string text = inputFromBytes(path, start).text;
    return path.ends_with(kExperimentEnding) ||
           (looksLikeJson(text) && text.find(jsonText(kExperimentFormatName)) != std::string::npos);
}

Experiment readExperiment(const InputFile& file)
{
    Progress unwatched;
    const Json root = parseJson(file, {}, unwatched);
    try {
        return readRoot(root, fs::path(file.name).parent_path());
    } catch (const InputError& error) {
        const std::string cause = error.what();
        throw file.error(cause.ends_with('.') ? cause : cause + '.');
    }
}

Experiment readExperiment(const std::string& path)
{
    Progress unwatched;
    Experiment experiment = readExperiment(readInputFile(path, unwatched));
    protectInput(path, FileContent::Experiment);
    return experiment;
}

} // namespace cloudloom
