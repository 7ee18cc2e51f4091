#include "engine/scripting/script.h"

#include "engine/version.h"
#include "model/formats/input_file.h"
#include "model/formats/output_file.h"
#include "model/formats/paths.h"
#include "model/system/child_process.h"
#include "model/system/program_digest.h"

#include <charconv>

namespace cloudloom {
namespace {

std::string textArgument(const Arguments& arguments, const char* key)
{
    const auto given = arguments.find(key);
    const auto* text = given == arguments.end() ? nullptr : std::get_if<std::string>(&given->second);
    return text ? *text : std::string();
}

} // namespace

Script readScript(const std::string& path)
{
    // UTF-16 takes twice the bytes.
    const std::optional<InputFile> read = readSmallFile(path, 2 * kLongestScript);
    if (!read || read->text.size() > kLongestScript)
        throw InputFile{path}.error(Text::tr("it is past the limit of 1 MiB for a script."));
    const InputFile& file = *read;
    if (file.text.starts_with('\033') || file.text.find('\0') != std::string::npos)
        throw file.error(Text::tr("it is not text. A script is given as its source, and not compiled."));
    protectInput(path, FileContent::Script);
    Script script{fileNameOf(path)};
    for (LineReader lines(file.text); lines.next();)
        (script.text += lines.line()) += '\n';
    // Bytes that are not UTF-8 are replaced now, so that what runs is what the database keeps.
    script.text = inputFromBytes(path, "\xEF\xBB\xBF" + script.text).text;
    return script;
}

Script scriptIn(const Arguments& arguments)
{
    const std::string name = textArgument(arguments, kScriptKey);
    return {name.empty() ? kScriptKey : name, textArgument(arguments, kScriptTextKey)};
}

void putScript(Arguments& arguments, const Script& script)
{
    arguments[kScriptKey] = script.name;
    arguments[kScriptTextKey] = script.text;
}

std::vector<Parameter> scriptParameters(Text fileHelp)
{
    return {
        {{.key = kScriptKey, .label = Text::tr("Script"), .kind = FieldKind::Text, .help = fileHelp}, std::string()},
        {{.key = kScriptTextKey,
          .label = Text::tr("Text of the script"),
          .kind = FieldKind::Text,
          .help = Text::tr("It is read from the file, and stored with the run.")},
         std::string()}};
}

std::vector<Parameter> parametersBesideScript(const Algorithm& algorithm)
{
    std::vector<Parameter> parameters = algorithm.parameters;
    std::erase_if(parameters, [](const Parameter& parameter) {
        return parameter.field.key == kScriptKey || parameter.field.key == kScriptTextKey;
    });
    return parameters;
}

Arguments readSettings(const Algorithm& algorithm, Arguments arguments, const Names& settings)
{
    Names others;
    for (const std::string& setting : settings) {
        const std::size_t sign = setting.find('=');
        const std::string key(sign == std::string::npos ? "" : trimmed(std::string_view(setting).substr(0, sign)));
        if (!algorithm.usersCode || (key != kScriptKey && key != kScriptTextKey)) {
            others.push_back(setting);
        } else if (const std::string value(trimmed(setting.substr(sign + 1))); key == kScriptTextKey) {
            arguments[key] = value;
        } else if (const Script script = readScript(value); trimmed(script.text).empty()) {
            throw InputFile{value}.error(Text::tr("the script is empty."));
        } else {
            putScript(arguments, script);
        }
    }
    const Algorithm declared = algorithm.with(arguments);
    // A faulty declaration is the cause, and not the setting that names its parameter.
    if (declared.faultLine > 0)
        throw InputError(declared.fault);
    Arguments changed = parseArguments(declared.parameters, others);
    changed.merge(arguments);
    return changed;
}

std::string commandOf(const std::string& algorithm, const Arguments& arguments)
{
    if (lowerCase(trimmed(algorithm)) != kExternalAlgorithm)
        return {};
    const std::string command(trimmed(textArgument(arguments, kCommandKey)));
    return command.empty() && lowerCase(scriptIn(arguments).name).ends_with(".py") ? "python3" : command;
}

std::string versionOfCode(const RunSettings& settings)
{
    const std::string command = commandOf(settings.algorithm, settings.arguments);
    if (command.empty())
        return kProgramVersion;
    return join({kProgramVersion, programDigest(commandWords(command), scriptIn(settings.arguments).text)}, ".");
}

int lineOfError(const std::string& error, const std::string& scriptName)
{
    // Python's traceback ends with the innermost frame.
    const std::string own = scriptName + ':';
    const std::string traceback = "File \"" + scriptName + "\", line ";
    const std::size_t frame = error.rfind(traceback);
    int line = 0;
    if (error.starts_with(own) || frame != std::string::npos) {
        const std::size_t start = error.starts_with(own) ? own.size() : frame + traceback.size();
        std::from_chars(error.data() + start, error.data() + error.size(), line);
    }
    return line;
}

} // namespace cloudloom
