#include "cli/input.h"

#include "cli/output.h"
#include "model/scenario/presets.h"

#include <filesystem>

namespace cloudloom {
namespace {

Names idsOf(const auto& entries)
{
    Names ids;
    for (const auto& entry : entries)
        ids.push_back(entry.id);
    return ids;
}

} // namespace

Scenario readScenarioOrPreset(const std::string& flag, const std::string& name)
{
    std::error_code ignored;
    if (std::filesystem::exists(name, ignored))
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
         Text::tr("The format, if the content should not decide.")},
        {"--limit", Option::Value, "N", Text::tr("Keep the first N tasks.")},
        {"--arrivals", Option::Value, "keep|zero", Text::tr("Keep the arrival times, or set them all to 0.")},
        {"--width", Option::Value, "keep|fold", Text::tr("Fold gives each task one core and length x cores.")},
        {"--reference-mips", Option::Value, "X", Text::tr("The speed at which run times become lengths (1000).")},
        {"--machines", Option::Value, "N", Text::tr("The machines of a matrix that does not state them.")},
        {"--dependencies", Option::Switch, "", Text::tr("SWF: turn preceding jobs into edges.")},
        {"--file-cores", Option::Switch, "", Text::tr("Workflows: use the file's core counts, not one core a task.")},
    };
}

std::vector<Option> inputOptions()
{
    return std::vector<Option>{
               {"INPUT", Option::Required, "", Text::tr("A scenario, or any file that can be imported.")}} +
           importFlags();
}

ImportOptions importOptionsOf(const Invocation& invocation)
{
    ImportOptions options{
        .format = invocation.text("--format"),
        .limit = static_cast<int>(std::min<std::int64_t>(invocation.whole("--limit", 0, 1), limits::kTasks)),
        .zeroArrivals = invocation.choice("--arrivals", {"keep", "zero"}) == "zero",
        .foldWidth = invocation.choice("--width", {"keep", "fold"}) == "fold",
        .referenceMips = invocation.number("--reference-mips", kDefaultMips, limits::kSmallestRate),
        .machines = static_cast<int>(invocation.whole("--machines", 0, 1, limits::kVms)),
        .dependencies = invocation.has("--dependencies"),
        .fileCores = invocation.has("--file-cores")};
    if (invocation.has("--platform"))
        options.platform =
            std::make_shared<Scenario>(readScenarioOrPreset("--platform", invocation.text("--platform")));
    return options;
}

Import readInput(const Invocation& invocation)
{
    Import imported = importFile(invocation.text("INPUT"), importOptionsOf(invocation));
    for (const std::string& warning : imported.warnings)
        printWarning(warning);
    return imported;
}

} // namespace cloudloom
