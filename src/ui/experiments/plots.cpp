#include "ui/experiments/plotting.h"

#include <iterator>

namespace cloudloom {
namespace {

std::vector<Panel> scenarioPanels(const Evidence& evidence)
{
    std::vector<Panel> panels;
    for (const std::string& name : evidence.statistics.samples.scenarios())
        panels.push_back({name, name, name, static_cast<int>(panels.size())});
    return panels;
}

std::vector<Panel> runPanels(const Evidence& evidence)
{
    return evidence.results && !evidence.ofServices() ? scenarioPanels(evidence) : std::vector<Panel>();
}

std::vector<Panel> onePanel(const Evidence&)
{
    return {{Text::tr("All scenarios"), Text::tr("All scenarios"), "*"}};
}

std::vector<Panel> barPanels(const Evidence& evidence)
{
    constexpr std::size_t mostBars = 72;
    std::vector<Panel> panels = scenarioPanels(evidence);
    if (panels.size() > 1 && panels.size() * evidence.statistics.samples.algorithms().size() <= mostBars)
        panels.insert(panels.begin(), onePanel(evidence).front());
    return panels;
}

std::vector<Panel> servicePanels(const Evidence& evidence)
{
    std::vector<Panel> panels = evidence.ofServices() ? scenarioPanels(evidence) : std::vector<Panel>();
    if (panels.size() > 1)
        panels.insert(panels.begin(), onePanel(evidence).front());
    return panels;
}

std::vector<Panel> successPanels(const Evidence& evidence)
{
    if (!(evidence.results ? evidence.results->design->constrained() : evidence.statistics.samples.constrained))
        return {};
    std::vector<Panel> panels = barPanels(evidence);
    std::ranges::move(sweepPanels(evidence), std::back_inserter(panels));
    return panels;
}

std::vector<Panel> successAndCostPanels(const Evidence& evidence)
{
    const auto priced = [](const auto& run) { return findMetric(run.second.metrics, kNormalisedCostMeasure) > 0; };
    const auto& results = evidence.results;
    return results && results->design->constrained() && std::ranges::any_of(results->runs, priced)
               ? sweepPanels(evidence)
               : std::vector<Panel>();
}

} // namespace

Evidence::Evidence(std::shared_ptr<const ExperimentResults> runs, const std::string& measure) : results(std::move(runs))
{
    const Measure found =
        findMeasure(measure.empty() ? results->design->measures.front() : measure, results->design->objective);
    measureId = found.id;
    statistics = analyse(results->samples(found).forReaders());
}

Evidence Evidence::reworded() const
{
    return results ? Evidence(std::make_shared<ExperimentResults>(*results), measureId) : *this;
}

bool Evidence::ofServices() const
{
    return statistics.samples.ofServices() || (results && results->design->work == WorkScope::Services);
}

const std::vector<PlotKind>& plotKinds()
{
    constexpr Text noResults = Text::tr("There are no results for this scenario yet.");
    constexpr Text twoScenarios = Text::tr("This needs two algorithms with results on two scenarios.");
    constexpr Text intervals = Text::tr("Means, with their 95% confidence intervals.");
    static const std::vector<PlotKind> all{
        {"box", Text::tr("Box plot"),
         Text::tr("A box holds the middle half of the runs, with a line at the median. Each dot is a run."), noResults,
         scenarioPanels, plotBoxes, true, true},
        {"bars", Text::tr("Bars with intervals"), intervals, noResults, barPanels, plotBars, true, true},
        {"sweep", Text::tr("Lines over a sweep"), intervals,
         Text::tr("This needs the results of an experiment with a sweep."), sweepPanels, plotSweep, true, true},
        {"median-convergence",
         Text::tr("Median convergence"),
         Text::tr("The median of each search's best value, in a band that holds the middle half of its runs. An "
                  "algorithm that does not search is a level line."),
         Text::tr("This needs runs of a search, such as ga."),
         runPanels,
         plotConvergence,
         false,
         true,
         {},
         WorkScope::Tasks},
        {"cost-makespan",
         Text::tr("Cost against makespan"),
         Text::tr("Each point is a run."),
         Text::tr("This needs runs on a scenario with prices."),
         runPanels,
         plotCostAndMakespan,
         false,
         false,
         {},
         WorkScope::Tasks},
        {"critical-difference", Text::tr("Critical difference"),
         Text::tr("A thick bar joins the algorithms that Friedman's and Nemenyi's tests cannot tell apart."),
         twoScenarios, onePanel, plotCriticalDifference},
        {"profile", Text::tr("Performance profile"),
         Text::tr("The share of the scenarios on which an algorithm's mean is within a factor of the best. Higher is "
                  "better."),
         twoScenarios, onePanel, plotProfile},
        {"success",
         Text::tr("Success rate"),
         Text::tr("The share of the runs that keep the deadline and the budget."),
         Text::tr("This needs runs with a deadline or a budget."),
         successPanels,
         plotSuccess,
         false,
         false,
         {},
         WorkScope::Tasks},
        {"heat-map", Text::tr("Heat map"), Text::tr("Each cell is a mean. All algorithms have the same colour scale."),
         Text::tr("This needs the results of an experiment with two sweeps."), heatMapPanels, plotHeatMap, true, true},
        {"fronts",
         Text::tr("Pareto fronts"),
         Text::tr("For each algorithm, the front of its run with the median hypervolume."),
         Text::tr("This needs runs of a Pareto search, such as nsga2."),
         runPanels,
         plotFronts,
         false,
         false,
         {},
         WorkScope::Tasks},
        {kSuccessAndCostPlot,
         Text::tr("Success and cost"),
         Text::tr("The share of the runs that keep the deadline and the budget, and their mean cost as a multiple of "
                  "the least cost of all tasks on one VM, with 95% confidence intervals."),
         Text::tr("This needs prices, a deadline or a budget, and a sweep, such as over the deadline factor."),
         successAndCostPanels,
         plotSuccessAndCost,
         false,
         false,
         {kSuccessMeasure, kNormalisedCostMeasure},
         WorkScope::Tasks},
        {kEnergyAndSlaPlot,
         Text::tr("Energy against SLA violation"),
         Text::tr("Each point is the mean of a policy's runs. Lower and further left is better."),
         Text::tr("This needs runs on a scenario with services."),
         servicePanels,
         plotEnergyAndSla,
         false,
         false,
         {},
         WorkScope::Services}};
    return all;
}

} // namespace cloudloom
