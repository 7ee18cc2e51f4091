#include "engine/experiment/experiment_file.h"

#include "engine/experiment/sweeps.h"
#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "model/formats/field_json.h"
#include "model/formats/json_stream.h"
#include "model/formats/output_file.h"
#include "model/formats/paths.h"
#include "model/formats/scenario_file.h"
#include "model/store/allowed_files.h"

#include <fstream>
#include <istream>
#include <system_error>
#include <type_traits>

namespace cloudloom {
namespace {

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
        else if (object.contains(key) && !parameter.field.whenAbsent.empty() &&
                 std::holds_alternative<double>(parameter.initial) && parameter.initial != FieldValue(kAbsent))
            arguments[key] = kAbsent;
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

Source sourceIn(const Json& object, const char* key, const std::string& folder)
{
    const Json json = memberOf(object, key);
    Progress unwatched;
    if (json.is_object())
        return {.scenario = std::make_shared<Scenario>(readScenario({key, jsonText(json)}, unwatched))};
    std::string path = textIn(object, key);
    std::ranges::replace(path, '\\', '/');
    return {path.empty() ? "" : absolutePath(path, folder)};
}

Arguments parametersIn(const Json& entry, const std::vector<Parameter>& parameters)
{
    return within("parameters", [&] { return argumentsIn(memberOf(entry, "parameters"), parameters); });
}

GeneratorStep readGeneratorStep(const Json& json, const std::string& folder)
{
    const Json entry = spelledOut(json, "id");
    const Parameter seed{{.key = "seed", .kind = FieldKind::Whole, .maximum = 9e15}, 1.0};
    const Arguments own = resolveArguments({seed}, argumentsIn(entry, {seed}, {"id", "parameters", "sources"}));
    const Generator& generator = findGenerator(textIn(entry, "id"));
    return {
        generator.id, parametersIn(entry, generator.parameters),
        static_cast<std::uint64_t>(std::get<double>(own.at("seed"))),
        listIn(entry, "sources", [&](const Json& source) { return sourceIn({{"source", source}}, "source", folder); })};
}

/// Empty if the script's text is in the experiment, or if there is no script.
std::string scriptFileOf(const Json& entry, const std::string& folder)
{
    const Json parameters = memberOf(entry, "parameters");
    const bool named = findAlgorithm(textIn(entry, "id")).usersCode && textIn(parameters, kScriptTextKey).empty() &&
                       !textIn(parameters, kScriptKey).empty();
    return named ? sourceIn(parameters, kScriptKey, folder).file : "";
}

Entrant readEntrant(const Json& json, const std::string& folder)
{
    const Json entry = spelledOut(json, "id");
    argumentsIn(entry, {}, {"id", "name", "parameters"});
    const Algorithm& algorithm = findAlgorithm(textIn(entry, "id"));
    Arguments arguments;
    const Json parameters = memberOf(entry, "parameters");
    if (const std::string file = scriptFileOf(entry, folder); !file.empty())
        putScript(arguments, readScript(file));
    else if (algorithm.usersCode && !textIn(parameters, kScriptTextKey).empty())
        putScript(arguments, {textIn(parameters, kScriptKey), textIn(parameters, kScriptTextKey)});
    const Algorithm declared = algorithm.with(arguments);
    if (declared.faultLine > 0)
        throw InputError(declared.fault);
    arguments.merge(parametersIn(entry, declared.parameters));
    return {algorithm.id, arguments, textIn(entry, "name")};
}

/// Comes before any of the files is read.
void checkNamedFiles(const Json& root, const Experiment& experiment, const std::string& path, NamedFiles named)
{
    const std::string folder = folderOf(path);
    Names doubtful;
    const auto check = [&](const std::string& file, bool fitting = true) {
        if (!file.empty() && named == NamedFiles::Nearby && !(fitting && liesOpenlyBeside(path, file)))
            doubtful.push_back(file);
    };
    check(experiment.platform.file);
    for (const Source* source : inputSourcesOf(experiment))
        check(source->file);
    listIn(root, "algorithms", [&](const Json& json) {
        const Json entry = spelledOut(json, "id");
        std::string file = scriptFileOf(entry, folder);
        if (!file.empty() && named == NamedFiles::None)
            throw InputError(Text::tr("the text of its script is missing"));
        // Any text passes for a Lua script until it runs, and is stored with the runs.
        check(file, findAlgorithm(textIn(entry, "id")).id != kLuaAlgorithm || lowerCase(file).ends_with(".lua"));
        return file;
    });
    if (!doubtful.empty())
        doubtful = filesNotAllowed(path, doubtful);
    if (doubtful.empty())
        return;
    throw FilesNeedConsent(
        InputFile{path}
            .error(
                Text::tr("it asks to read files that are outside its own folder, are hidden, or are not Lua scripts: "
                         "%1. Their content would be stored with the runs. If you trust it, add --allow-files.")
                    .arg(join(doubtful)))
            .what(),
        doubtful);
}

/// The window and the report know what each setting means, and check it.
std::map<std::string, Arguments> readFigures(const Json& figures)
{
    const auto requireObject = [](const Json& json) {
        if (!json.is_null() && !json.is_object())
            throw InputError(Text::tr("expected an object in braces, not %1").arg(excerpt(jsonText(json))));
    };
    std::map<std::string, Arguments> all;
    requireObject(figures);
    for (const auto& figure : figures.items()) {
        requireObject(figure.value());
        for (const auto& setting : figure.value().items()) {
            const Json& json = setting.value();
            FieldInfo field{.kind = json.is_string() ? FieldKind::Text : FieldKind::Number};
            if (json.is_boolean() || json.is_array())
                field.kind = json.is_array() ? FieldKind::Names : FieldKind::Flag;
            all[figure.key()][setting.key()] =
                json.is_null() ? kAbsent : within(setting.key(), [&] { return valueFromJson(field, json); });
        }
    }
    return all;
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

Experiment readRoot(const Json& root, const std::string& path, NamedFiles named)
{
    const std::string folder = folderOf(path);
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
        argumentsIn(entry, {}, {"name", "source", "generators", "caveats"});
        return ExperimentInput{
            textIn(entry, "name"), sourceIn(entry, "source", folder),
            listIn(entry, "generators", [&](const Json& step) { return readGeneratorStep(step, folder); }),
            listIn(entry, "caveats", [](const Json& text) {
                return std::get<std::string>(valueFromJson({.kind = FieldKind::Text}, text));
            })};
    };
    Experiment experiment{
        .name = textIn(root, "name"),
        .description = textIn(root, "description"),
        .settings = argumentsIn(root, experimentParameters(),
                                {"format", "version", "name", "description", "import", "platform", "scenarios",
                                 "algorithms", "sweeps", "figures", "madeWith"}),
        .import = within("import", [&] { return argumentsIn(memberOf(root, "import"), importParameters()); }),
        .platform = sourceIn(root, "platform", folder),
        .inputs = listIn(root, "scenarios", readInput),
        .figures = within("figures", [&] { return readFigures(memberOf(root, "figures")); }),
        .madeWith = textIn(root, "madeWith")};
    checkNamedFiles(root, experiment, path, named);
    experiment.entrants = listIn(root, "algorithms", [&](const Json& json) { return readEntrant(json, folder); });
    experiment.sweeps = listIn(root, "sweeps", [&](const Json& json) { return readSweep(json, experiment.entrants); });
    return experiment;
}

} // namespace

bool isExperimentFile(const std::string& path)
{
    if (!isRegularFile(path))
        return false;
    std::string start(1 << 16, '\0');
    start.resize(std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount());
    const std::string text = inputFromBytes(path, start).text;
    return path.ends_with(kExperimentEnding) ||
           (looksLikeJson(text) && text.find(jsonText(kExperimentFormatName)) != std::string::npos);
}

Experiment readExperiment(const InputFile& file, NamedFiles named)
{
    Progress unwatched;
    const Json root = parseJson(file, {}, unwatched);
    try {
        return readRoot(root, file.name, named);
    } catch (const FilesNeedConsent&) {
        throw;
    } catch (const InputError& error) {
        const std::string cause = error.what();
        throw file.error(cause.ends_with('.') ? cause : cause + '.');
    }
}

Experiment readExperiment(const std::string& path, NamedFiles named)
{
    Progress unwatched;
    Experiment experiment = readExperiment(readInputFile(path, unwatched), named);
    protectInput(path, FileContent::Experiment);
    return experiment;
}

} // namespace cloudloom
