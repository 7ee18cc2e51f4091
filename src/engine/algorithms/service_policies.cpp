#include "engine/algorithms/algorithm.h"
#include "engine/analysis/task_power.h"
#include "engine/base/parameters.h"
#include "engine/consolidation/consolidator.h"
#include "engine/consolidation/forecast_policy.h"

namespace cloudloom {
namespace {

class StaticPolicy final : public Dispatcher {
public:
    void decide(const Events&, Cloud&) override {}
};

/// In the order of their enums.
const std::vector<Choice>& detectorChoices()
{
    static const std::vector<Choice> choices{{"threshold", Text::tr("Fixed threshold")},
                                             {"iqr", Text::tr("Interquartile range (IQR)")},
                                             {"mad", Text::tr("Median absolute deviation (MAD)")},
                                             {"regression", Text::tr("Local regression")}};
    return choices;
}

const std::vector<Choice>& selectionChoices()
{
    static const std::vector<Choice> choices{{"mmt", Text::tr("Least RAM (quickest move)")},
                                             {"least-load", Text::tr("Least load")},
                                             {"correlation", Text::tr("Highest correlation")},
                                             {"random", Text::tr("Random", "which VM to move")}};
    return choices;
}

template <class Enum>
Enum chosenOf(const std::vector<Choice>& choices, const std::string& key)
{
    return static_cast<Enum>(std::ranges::find(choices, key, &Choice::key) - choices.begin());
}

Answer solveConsolidate(Context& context)
{
    return std::make_unique<Consolidator>(
        context.problem.platform(), chosenOf<Detection>(detectorChoices(), context.choice("detector")),
        context.number("safety"), chosenOf<VmSelection>(selectionChoices(), context.choice("select")), context.random,
        context.progress);
}

Answer solveForecast(Context& context)
{
    return std::make_unique<ForecastPolicy>(context.problem.platform(), context.number("margin"),
                                            mindsCarbon(context.problem, context.objective), context.progress);
}

} // namespace

Algorithm staticPolicyAlgorithm()
{
    return {.id = "static",
            .name = Text::tr("No migration"),
            .family = Family::Services,
            .kind = AlgorithmKind::Dispatcher,
            .summary = Text::tr("Leaves every VM on the host where it was first placed. It never overloads a host, and "
                                "is the baseline for the energy that other policies save."),
            .scope = WorkScope::Services,
            .solve = [](Context&) -> Answer { return std::make_unique<StaticPolicy>(); }};
}

Algorithm consolidateAlgorithm()
{
    return {
        .id = "consolidate",
        .name = Text::tr("Consolidation"),
        .family = Family::Services,
        .kind = AlgorithmKind::Dispatcher,
        .summary =
            Text::tr("Moves VMs off the hosts that are too busy, and empties the least busy hosts so that they can "
                     "sleep. It is the method of the best-known CloudSim study, and it makes many migrations."),
        .source = "Beloglazov and Buyya 2012",
        .parameters = {choiceParameter("detector", Text::tr("Overload detector"), detectorChoices(),
                                       Text::tr("How the policy decides that a host is too busy.")),
                       optionalParameter(
                           numberParameter(
                               "safety", Text::tr("Safety"), 0, 0, 100,
                               Text::tr("The threshold of utilisation, or the factor of the other detectors. The usual "
                                        "values are 0.8 (threshold), 1.5 (IQR), 2.5 (MAD) and 1.2 (regression).")),
                           Text::tr("the usual value")),
                       choiceParameter("select", Text::tr("VM to move"), selectionChoices(),
                                       Text::tr("Which VM leaves a host that is too busy."))},
        .scope = WorkScope::Services,
        .solve = solveConsolidate,
        .adapt = [](Algorithm& adapted, const Arguments& arguments) {
            const auto select = arguments.find("select");
            adapted.random = select != arguments.end() && select->second == FieldValue(std::string("random"));
        }};
}

Algorithm forecastAlgorithm()
{
    return {.id = "forecast",
            .name = Text::tr("Forecast and pack"),
            .family = Family::Services,
            .kind = AlgorithmKind::Dispatcher,
            .summary = Text::tr("Forecasts each VM's load from its past, and packs the most efficient hosts with room "
                                "for the forecast's error. It saves energy with little overload and few migrations."),
            .parameters = {numberParameter(
                "margin", Text::tr("Safety margin"), 1.7, 0, 20,
                Text::tr("The room that is left on a host, as a multiple of the usual error of its "
                         "forecast. More gives less overload, and uses more energy."))},
            .scope = WorkScope::Services,
            .solve = solveForecast};
}

} // namespace cloudloom
