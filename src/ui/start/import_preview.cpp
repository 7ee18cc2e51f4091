#include "ui/start/import_preview.h"

#include "model/base/stopwatch.h"
#include "model/formats/unread_kinds.h"
#include "model/problem/check.h"

#include <iterator>

namespace cloudloom {

ImportPreview::ImportPreview(ImportSource input, const ImportOptions& options, Progress& progress)
    : source(std::move(input))
{
    try {
        readSource(options.member, progress);
        findKind(options);
        import(options, progress);
    } catch (const MemberNeeded& needed) {
        if (source.members.empty())
            source.members = needed.members;
        error = options.member.empty() ? Text::tr("The archive holds %1 files. Choose one.").arg(source.members.size())
                                       : needed.what();
    } catch (const InputError& refusal) {
        const bool hopeless = !source.file || (format.empty() && unreadKind(source.file->text));
        if (hopeless && source.members.empty())
            throw;
        error = refusal.what();
    }
}

void ImportPreview::readSource(const std::string& member, Progress& progress)
{
    if (std::exchange(source.member, member) != member)
        source.file.reset();
    if (!source.file)
        source.file = std::make_shared<InputFile>(readInputFile(source.path, progress, member));
}

void ImportPreview::findKind(const ImportOptions& options)
{
    const std::vector<const Format*> fitting = recognise(*source.file, options).formats;
    if (fitting.size() == 1)
        format = fitting.front()->id;
    else
        tied = fitting;
    if (format.empty() || std::ranges::count(fitting.front()->options, "columns") > 0)
        table = findTableHead(source.file->text, options.columns);
}

void ImportPreview::import(const ImportOptions& options, Progress& progress)
{
    const Stopwatch clock;
    Import imported = importFile(*source.file, options, progress);
    scenario = std::make_shared<Scenario>(std::move(imported.scenario));
    skipped = imported.skipped;
    warnings = std::move(imported.warnings);
    seconds = clock.seconds();
    profile = profileOf(*scenario);
    demand = demandProfileOf(*scenario);
    const CheckedScenario checked = checkScenario(scenario, OnDemand::ByPlan, progress);
    edges = checked.edgeCount;
    rejected = checked.problem ? checked.problem->rejectedCount() : 0;
    constexpr std::size_t most = 3;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const Names messages = checked.messages(severity);
        std::copy_n(messages.begin(), std::min(messages.size(), most), std::back_inserter(warnings));
    }
}

} // namespace cloudloom
