#include "engine/analysis/factors.h"
#include "engine/generators/draw.h"
#include "model/base/errors.h"
#include "model/editing/edits.h"
#include "model/editing/ids.h"
#include "model/problem/check.h"

#include <boost/random/exponential_distribution.hpp>

#include <iterator>

namespace cloudloom {
namespace {

/// One of the given workflows, on the stream's platform.
struct StreamPattern {
    Scenario workflow;
    double criticalPath = 0;
};

StreamPattern patternOf(const Scenario& source, const Scenario& stream, int number)
try {
    if (source.workflows.size() > 1)
        throw InputError(Text::tr("it is a stream of %1 workflows already.").arg(source.workflows.size()));
    const auto workflow = std::make_shared<Scenario>(source);
    replacePlatform(*workflow, stream);
    workflow->workflows.clear();
    for (Task& task : workflow->tasks) {
        task.workflow = {};
        task.estimate *= source.referenceMips / stream.referenceMips;
    }
    workflow->referenceMips = stream.referenceMips;
    // All copies read the same datasets, which the stream may have already.
    if (workflow->datasets != stream.datasets) {
        const auto renamed = [prefix = 'f' + std::to_string(number) + '.'](const std::string& id) {
            return prefix + id;
        };
        rewriteReferences(*workflow, IdSpace::Datasets, renamed);
        for (Dataset& dataset : workflow->datasets)
            dataset.id = renamed(dataset.id);
    }
    return {*workflow, criticalPathSeconds(*checkScenario(workflow).require())};
} catch (const InputError& error) {
    throw InputError(source.name.empty() ? error.what() : Text::tr("%1: %2").arg(source.name, error.what()));
}

void appendCopy(Scenario& stream, const Scenario& pattern, const Workflow& entry, const std::string& prefix)
{
    const Label label(entry.id);
    stream.workflows.push_back(entry);
    for (Task task : pattern.tasks) {
        task.id.insert(0, prefix);
        task.workflow = label;
        // A table or a log has no place for a workflow's own arrival.
        task.arrival += entry.arrival;
        if (task.details->deadline != kAbsent)
            task.details.edit().deadline += entry.arrival;
        stream.tasks.push_back(std::move(task));
    }
    for (const Edge& edge : pattern.edges)
        stream.edges.push_back({prefix + edge.from, prefix + edge.to, edge.size});
}

void makeStream(Scenario& scenario, Draw& draw)
{
    if (draw.workflows().empty())
        throw InputError(Text::tr("A stream needs workflow files, or a scenario that has tasks."));
    std::vector<StreamPattern> patterns;
    patterns.reserve(draw.workflows().size());
    for (const auto& source : draw.workflows())
        patterns.push_back(patternOf(*source, scenario, static_cast<int>(patterns.size()) + 1));
    for (const StreamPattern& pattern : patterns) {
        std::vector<Dataset> added;
        std::ranges::copy_if(pattern.workflow.datasets, std::back_inserter(added), [&](const Dataset& dataset) {
            return std::ranges::count(scenario.datasets, dataset) == 0;
        });
        scenario.datasets.insert(scenario.datasets.end(), added.begin(), added.end());
    }

    const int kinds = static_cast<int>(patterns.size());
    std::vector<const StreamPattern*> order(draw.whole("count"));
    double tasks = 0;
    double edges = 0;
    for (int index = 0; index < std::ssize(order); ++index) {
        order[index] = &patterns[draw.choice("order") == "turns" ? index % kinds : draw.distinct(1, kinds).front()];
        tasks += static_cast<double>(expandedCount(order[index]->workflow.tasks));
        edges += static_cast<double>(order[index]->workflow.edges.size());
    }
    requireWithinLimits(tasks, edges);

    // Drawn last, so that another pattern of arrivals keeps the same workflows.
    const double factor = draw.number("deadlineFactor");
    double time = 0;
    for (const StreamPattern* pattern : order) {
        const std::string number = 'w' + std::to_string(scenario.workflows.size() + 1);
        const std::string& name = pattern->workflow.name;
        const double arrival = std::round(time * 1e3) / 1e3;
        appendCopy(scenario, pattern->workflow,
                   {name.empty() ? number : join({number, name}, "-"), arrival,
                    factor == kAbsent ? kAbsent : arrival + factor * pattern->criticalPath},
                   number + '.');
        time +=
            draw.number("gap") *
            (draw.choice("arrivals") == "regular" ? 1 : draw.draw(boost::random::exponential_distribution<double>()));
    }
}

} // namespace

Generator streamGenerator()
{
    Parameter factor = numberParameter(
        "deadlineFactor", Text::tr("Deadline factor"), 4, limits::kSmallestRate, 1e9,
        Text::tr("A workflow's deadline is its arrival, plus this multiple of its critical path on the fastest VMs."));
    factor.field.whenAbsent = Text::tr("no deadlines");
    return {"stream",
            Text::tr("Stream of workflows"),
            Generated::Workload,
            Text::tr("Copies of your workflows that arrive over time, each with its own deadline."),
            {wholeParameter("count", Text::tr("Workflows"), 10, 1, 1'000'000),
             choiceParameter("order", Text::tr("Order"),
                             {{"random", Text::tr("At random")}, {"turns", Text::tr("In turns")}},
                             Text::tr("Which of the files each workflow is a copy of.")),
             choiceParameter("arrivals", Text::tr("Arrivals"),
                             {{"poisson", Text::tr("Poisson")}, {"regular", Text::tr("Regular")}}),
             amountParameter("gap", Text::tr("Mean interval"), 300, Text::tr("s"), 0, 1e12,
                             Text::tr("The mean time from one arrival to the next.")),
             factor},
            makeStream,
            true};
}

} // namespace cloudloom
