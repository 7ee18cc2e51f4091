#include "engine/commands/input_options.h"

#include "engine/commands/signal_options.h"
#include "model/formats/import_parameters.h"
#include "model/formats/paths.h"
#include "model/scenario/presets.h"

#include <system_error>

namespace cloudloom {
namespace {

Names idsOf(const auto& entries)
{
    Names ids;
    for (const auto& entry : entries)
        ids.push_back(entry.id);
    return ids;
}

/// "referenceMips" has the flag --reference-mips.
std::string flagNamed(const std::string& key)
{
    std::string flag = "--";
    for (const char letter : key)
        flag += letter >= 'A' && letter <= 'Z' ? '-' + lowerCase({&letter, 1}) : std::string(1, letter);
    return flag;
}

} // namespace

Scenario readScenarioOrPreset(const std::string& flag, const std::string& name)
{
    if (pathExists(name))
        return importFile(name).scenario;
    const auto preset = std::ranges::find(platformPresets(), name, &PlatformPreset::id);
    if (preset == platformPresets().end())
        throw InputError(Text::tr("%1: %2 is neither a file nor a preset. The presets are: %3.")
                             .arg(flag, name, join(idsOf(platformPresets()))));
    return preset->build();
}

std::vector<Option> importFlags()
{
    return {
        {"--platform", Option::Value, "SCENARIO",
         Text::tr("Take the platform from this scenario, or from a preset: %1.").arg(join(idsOf(platformPresets())))},
        {"--format", Option::Value, join(idsOf(formats()), "|"),
         Text::tr("The format of the file. By default it is detected from the content.")},
        {"--limit", Option::Value, "N", Text::tr("Keep the first N tasks.")},
        {"--arrivals", Option::Value, "keep|zero", Text::tr("Keep the arrival times, or set them all to 0.")},
        {"--width", Option::Value, "keep|fold",
         Text::tr("With fold, each task gets one core, and its length is multiplied by its number of cores.")},
        {"--reference-mips", Option::Value, "X", Text::tr("The speed at which run times become lengths (1000).")},
        {"--machines", Option::Value, "N", Text::tr("The number of machines, for a matrix that does not state it.")},
        {"--dependencies", Option::Switch, "", Text::tr("SWF: turn preceding jobs into edges.")},
        {"--file-cores", Option::Switch, "", Text::tr("Workflows: use the file's core counts, not one core a task.")},
        {"--size-unit", Option::Value, "bytes|kb", Text::tr("WfFormat up to 1.3: the unit of the file sizes.")},
        {"--column", Option::Repeated, "FIELD=HEADER[:UNIT]",
         Text::tr("Task tables: what a column holds, as in runtime=Duration:min. HEADER may be the column's number. It "
                  "may be repeated.")},
        {"--load-unit", Option::Value, "auto|share|percent", Text::tr("Load tables: the unit of the loads.")},
        {"--load-step", Option::Value, "S", Text::tr("Load tables: the length of a step, if not that of the file.")},
        {"--member", Option::Value, "NAME", Text::tr("The file to read from an archive that holds several.")},
    };
}

std::vector<Option> inputOptions()
{
    return std::vector<Option>{
               {"INPUT", Option::Required, "", Text::tr("A scenario, or any file that can be imported.")}} +
           importFlags() + signalFlags();
}

Arguments flagArguments(const Invocation& invocation, const std::vector<Parameter>& parameters)
{
    Arguments arguments;
    for (const auto& [field, initial] : parameters) {
        if (const std::string flag = flagNamed(field.key); invocation.has(flag))
            arguments[field.key] = field.kind == FieldKind::Flag ? FieldValue(true) : invocation.read(flag, field);
    }
    return arguments;
}

Arguments importArgumentsOf(const Invocation& invocation)
{
    // A limit above every possible count is no fault: it keeps all.
    std::vector<Parameter> parameters = importParameters();
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.field.key == "limit"; });
    Arguments arguments = flagArguments(invocation, parameters);
    if (invocation.has("--limit"))
        arguments["limit"] = std::min<double>(static_cast<double>(invocation.whole("--limit", 0, 1)), limits::kTasks);
    // Each is taken whole, since a header may have a comma.
    if (invocation.has("--column"))
        arguments["columns"] = invocation.all("--column");
    return arguments;
}

ImportOptions importOptionsOf(const Invocation& invocation)
{
    ImportOptions options = importOptionsFrom(importArgumentsOf(invocation));
    if (invocation.has("--platform"))
        options.platform =
            std::make_shared<Scenario>(readScenarioOrPreset("--platform", invocation.text("--platform")));
    return options;
}

Import importInput(const Invocation& invocation, Progress& progress, const InputFile* inMemory)
{
    const ImportOptions options = importOptionsOf(invocation);
    Import imported =
        inMemory ? importFile(*inMemory, options, progress)
                 : importFile(readInputFile(invocation.text("INPUT"), progress, options.member), options, progress);
    applySignalFlags(invocation, imported);
    return imported;
}

} // namespace cloudloom
