#include "engine/run/notes.h"

#include "engine/narration/brief.h"
#include "engine/run/pool.h"

namespace cloudloom {

int vmsLeftOff(const Problem& problem)
{
    int off = 0;
    for (int vm = 0; vm < problem.platform().namedVmCount(); ++vm)
        off += !problem.usable(vm);
    return off;
}

Names notesBeforeRun(const CheckedScenario& checked, const Algorithm& algorithm)
{
    const Problem& problem = *checked.problem;
    Names notes;
    if (problem.rejectedCount() > 0)
        notes.push_back(Text::tr("Tasks rejected: %1 of %2.")
                            .arg(problem.rejectedCount(), problem.rejectedCount() + problem.taskCount()));
    if (const int off = vmsLeftOff(problem); off > 0)
        notes.push_back(
            Text::tr("On-demand VMs that a plan cannot use, since the hosts have no room for all at once: %1.")
                .arg(off));
    if (poolIsCut(problem))
        notes.push_back(
            Text::tr("A run has at most %1 VMs, so the plan may have had too few of some type.").arg(limits::kVms));
    const bool edgeData =
        std::ranges::any_of(problem.graph().edges(), [](const Dependency& edge) { return edge.size > 0; });
    if (algorithm.kind == AlgorithmKind::Dispatcher && edgeData &&
        problem.scenario().network.edgeData == EdgeData::Push) {
        notes.push_back(
            Text::tr("A dispatcher pulls edge data, while planners push it in this scenario, which favours them."));
    }
    // Last, since captions have room for only the first few notes.
    constexpr std::size_t mostWarnings = 5;
    Names warnings = checked.messages(Severity::Warning);
    warnings.resize(std::min(warnings.size(), mostWarnings));
    notes.insert(notes.end(), warnings.begin(), warnings.end());
    return notes;
}

void addInputNotes(Result& result, const Names& notes)
{
    result.notes.insert(result.notes.begin() + (result.rejected > 0 ? 1 : 0), notes.begin(), notes.end());
}

Names brokenConstraints(const RunSettings& settings, const Metrics& metrics)
{
    Names broken;
    const auto add = [&](const Text& sentence, double value, double limit) {
        const int digits = digitsToTellApart(value, limit);
        broken.push_back(sentence.arg(brief(value, digits), brief(limit, digits)));
    };
    if (const double makespan = *findMetric(metrics, "makespan"); limitExcess(makespan, settings.deadline) > 0)
        add(Text::tr("The makespan of %1 s misses the deadline of %2 s."), makespan, settings.deadline);
    if (const double cost = *findMetric(metrics, "cost"); limitExcess(cost, settings.budget) > 0)
        add(Text::tr("The cost of %1 is over the budget of %2."), cost, settings.budget);
    return broken;
}

} // namespace cloudloom
