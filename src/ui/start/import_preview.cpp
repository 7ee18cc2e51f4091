#include "ui/start/import_preview.h"

#include "model/base/stopwatch.h"
#include "model/problem/check.h"

namespace cloudloom {

ImportPreview::ImportPreview(std::shared_ptr<const InputFile> input, const ImportOptions& options, Progress& progress)
    : file(std::move(input)), format(options.format)
{
    const Stopwatch clock;
    try {
        Import imported = importFile(*file, options, progress);
        format = imported.format;
        scenario = std::make_shared<Scenario>(std::move(imported.scenario));
        skipped = imported.skipped;
        warnings = std::move(imported.warnings);
    } catch (const InputError& refusal) {
        error = refusal.what();
        const auto found =
            std::ranges::find_if(formats(), [&](const Format& each) { return each.recognises(file->text, options); });
        if (format.empty() && found != formats().end())
            format = found->id;
        return;
    }
    seconds = clock.seconds();
    profile = profileOf(*scenario);
    const CheckedScenario checked = checkScenario(scenario);
    edges = checked.edgeCount;
    rejected = checked.problem ? checked.problem->rejectedCount() : 0;
    constexpr std::size_t most = 3;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const Names messages = checked.messages(severity);
        std::copy_n(messages.begin(), std::min(messages.size(), most), std::back_inserter(warnings));
    }
}

} // namespace cloudloom
