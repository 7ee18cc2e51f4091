#include "ui/steps/replay.h"

namespace cloudloom {

std::shared_ptr<const Replay> replayed(RunRequest request, const Progress& progress)
{
    auto again = std::make_shared<Replay>();
    request.journal = &again->journal;
    // Only the first draw is shown. Whether there are others may still change how a plan is run.
    request.settings.replications = std::min(request.settings.replications, 2);
    const auto run = [&] {
        RunMonitor monitor(progress);
        again->journal = {};
        again->result = execute(request, monitor);
    };
    run();
    if (!again->result.answer())
        return again;
    again->value = again->result.answer()->value;
    // A planner's decisions belong to the stated times: a task may really have run at another, and on another VM.
    const std::vector<Decision>& decisions = again->journal.decisions();
    if (again->result.problem->uses(Feature::Uncertainty) && !decisions.empty() && !decisions.front().time) {
        again->asStated = request.asStated = true;
        run();
    }
    return again;
}

} // namespace cloudloom
