#include "engine/base/noise.h"
#include "engine/generators/draw.h"
#include "model/base/errors.h"
#include "model/editing/edits.h"
#include "model/formats/etc.h"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

namespace cloudloom {
namespace {

void makeBag(Scenario& scenario, Draw& draw)
{
    const std::vector<Choice> distributions = distributionChoices();
    const auto chosen = std::ranges::find(distributions, draw.choice("distribution"), &Choice::key);
    const Noise noise{static_cast<Distribution>(chosen - distributions.begin()), draw.number("variation")};
    const NoiseSampler relativeLength(noise);
    const std::string& arrivals = draw.choice("arrivals");
    if (noise.tooWide())
        throw InputError(Text::tr(
            "Uniform and normal lengths allow a variation of 0.577 at most. Choose log-normal or Pareto for more."));
    const int together = arrivals == "bursts" ? draw.whole("burst") : 1;
    const double gap = arrivals == "zero" ? 0 : draw.number("gap") * together;
    const Task pattern = [&] {
        Task task;
        if (draw.number("input") > 0 || draw.number("output") > 0)
            task.details.edit() = {.input = draw.number("input"), .output = draw.number("output")};
        return task;
    }();
    scenario.tasks.resize(draw.whole("tasks"), pattern);
    int number = 0;
    for (Task& task : scenario.tasks) {
        task.id = 't' + std::to_string(++number);
        task.length = tidy(draw.number("length") * relativeLength(draw));
        task.cores = draw.powerOfTwo(draw.whole("cores"));
    }
    // Drawn last, so that another pattern of arrivals keeps the same tasks.
    double time = 0;
    for (int index = 1; index < number; ++index) {
        if (index % together == 0)
            time += arrivals == "regular" ? gap : gap * draw.draw(boost::random::exponential_distribution<double>());
        scenario.tasks[index].arrival = std::round(time * 1e6) / 1e6;
    }
}

/// The range-based method of Braun et al. (2001).
void makeBraunMatrix(Scenario& scenario, Draw& draw)
{
    const int machines = draw.whole("machines");
    if (draw.number("tasks") * machines > limits::kTasks)
        throw InputError(
            Text::tr("%1 run times are past the limit of %2.").arg(draw.number("tasks") * machines, limits::kTasks));
    const double taskRange = draw.choice("taskHeterogeneity") == "high" ? 3000 : 100;
    const double machineRange = draw.choice("machineHeterogeneity") == "high" ? 1000 : 10;
    const int stride = draw.choice("consistency") == "consistent" ? 1 : 2;
    std::vector<double> seconds;
    std::vector<double> sorted;
    for (int task = 0; task < draw.whole("tasks"); ++task) {
        const double baseline = draw.within(1, taskRange);
        for (int machine = 0; machine < machines; ++machine)
            seconds.push_back(tidy(baseline * draw.within(1, machineRange)));
        if (draw.choice("consistency") == "inconsistent")
            continue;
        const auto row = seconds.end() - machines;
        sorted.clear();
        for (int machine = 0; machine < machines; machine += stride)
            sorted.push_back(row[machine]);
        std::ranges::sort(sorted);
        for (int machine = 0; machine < machines; machine += stride)
            row[machine] = sorted[machine / stride];
    }
    Scenario matrix = scenarioOfMatrix(seconds, machines, scenario.referenceMips);
    replacePlatform(scenario, matrix);
    scenario.tasks = std::move(matrix.tasks);
}

} // namespace

Generator bagGenerator()
{
    return {"bag",
            Text::tr("Bag of tasks"),
            Generated::Workload,
            Text::tr("Independent tasks, with a distribution of lengths and a pattern of arrivals."),
            {taskCountParameter(100), meanLengthParameter(),
             choiceParameter("distribution", Text::tr("Distribution"), distributionChoices()),
             amountParameter("variation", Text::tr("Variation"), 0.5, {}, 0, 100,
                             Text::tr("The standard deviation divided by the mean. 0 gives equal lengths. For the "
                                      "exponential distribution it is always 1.")),
             wholeParameter("cores", Text::tr("Maximum cores"), 1, 1, 1 << 20,
                            Text::tr("The number of cores of each task is a power of two, up to this value.")),
             choiceParameter("arrivals", Text::tr("Arrivals"),
                             {{"zero", Text::tr("All at time 0")},
                              {"poisson", Text::tr("Poisson")},
                              {"regular", Text::tr("Regular")},
                              {"bursts", Text::tr("Poisson bursts")}}),
             amountParameter("gap", Text::tr("Mean interval"), 2, Text::tr("s"), 0, 1e12,
                             Text::tr("The mean time from one arrival to the next.")),
             wholeParameter("burst", Text::tr("Burst size"), 10, 1, limits::kTasks,
                            Text::tr("The number of tasks that arrive together in each burst.")),
             amountParameter("input", Text::tr("Input"), 0, Text::tr("MB"), 0, 1e15,
                             Text::tr("The data that each task receives from the client.")),
             amountParameter("output", Text::tr("Output"), 0, Text::tr("MB"), 0, 1e15,
                             Text::tr("The data that each task sends to the client."))},
            makeBag};
}

Generator braunGenerator()
{
    const std::vector<Choice> levels{{"high", Text::tr("High")}, {"low", Text::tr("Low")}};
    return {"braun",
            Text::tr("Run-time matrix (Braun)"),
            Generated::Workload,
            Text::tr("A run time for each task on each machine, as in the twelve classes of Braun et al. It replaces "
                     "the platform too."),
            {taskCountParameter(512), wholeParameter("machines", Text::tr("Machines"), 16, 1, limits::kVms),
             choiceParameter("consistency", Text::tr("Consistency"),
                             {{"inconsistent", Text::tr("Inconsistent")},
                              {"consistent", Text::tr("Consistent")},
                              {"semi", Text::tr("Partly consistent")}},
                             Text::tr("Whether a machine that is faster for one task is faster for all.")),
             choiceParameter("taskHeterogeneity", Text::tr("Task heterogeneity"), levels,
                             Text::tr("Tasks differ by a factor of up to 3000 (high) or 100 (low).")),
             choiceParameter("machineHeterogeneity", Text::tr("Machine heterogeneity"), levels,
                             Text::tr("Machines differ by a factor of up to 1000 (high) or 10 (low)."))},
            makeBraunMatrix};
}

} // namespace cloudloom
