#include "engine/robust/aim.h"

#include "engine/base/parameters.h"
#include "engine/base/summary.h"

#include <numeric>

namespace cloudloom {
namespace {

constexpr double kP95 = 0.95;

/// In the order of Aim::Kind.
std::vector<Choice> aimChoices()
{
    return {{"stated", Text::tr("Stated times")},
            {"mean", Text::tr("Mean")},
            {"p95", Text::tr("95th percentile")},
            {"chance", Text::tr("Probability of meeting the deadline")}};
}

template <class Value>
Value argumentOr(const Arguments& arguments, const std::string& key, const Value& initial)
{
    const auto found = arguments.find(key);
    const Value* given = found == arguments.end() ? nullptr : std::get_if<Value>(&found->second);
    return given ? *given : initial;
}

double shareOfLimit(double figure, double limit)
{
    if (limit == kAbsent)
        return 0;
    return limit > 0 ? figure / limit : 1 + figure;
}

} // namespace

DrawOutcome drawOutcomeOf(const Objective& objective, const Outcome& outcome)
{
    return {objective.score(outcome).value, std::max(shareOfLimit(outcome.makespan, objective.deadline()),
                                                     shareOfLimit(outcome.cost, objective.budget()))};
}

double statisticOf(const std::vector<DrawOutcome>& outcomes, double DrawOutcome::* figure, double level)
{
    std::vector<double> values(outcomes.size());
    std::ranges::transform(outcomes, values.begin(), figure);
    if (level == kAbsent)
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    return quantileOfUnsorted(values, level);
}

double Aim::valueLevel() const
{
    return kind == Kind::P95 ? kP95 : kAbsent;
}

double Aim::limitLevel() const
{
    return kind == Kind::Chance ? chance : valueLevel();
}

AimEstimate Aim::estimate(const std::vector<DrawOutcome>& outcomes) const
{
    double level = limitLevel();
    if (level != kAbsent)
        level = std::min(level + std::sqrt(level * (1 - level) / static_cast<double>(outcomes.size())), 1.0);
    return {statisticOf(outcomes, &DrawOutcome::value, valueLevel()),
            statisticOf(outcomes, &DrawOutcome::limitShare, level)};
}

std::vector<Parameter> aimParameters()
{
    const Aim initial;
    return {choiceParameter(
                "aim", Text::tr("Aim"), aimChoices(),
                Text::tr("What the search optimises when the scenario has uncertainty: the objective for the stated "
                         "times, its mean, or the value that it reaches in 95% of the cases. The last choice optimises "
                         "the mean among the plans "
                         "that meet the deadline and the budget with the required probability.")),
            numberParameter("chance", Text::tr("Required probability"), initial.chance, 0.5, 0.999,
                            Text::tr("How often the plan must meet the deadline and the budget, if that is the aim.")),
            wholeParameter("draws", Text::tr("Random samples"), initial.draws, 32, 100'000,
                           Text::tr("The maximum number of random samples that are used to compare two plans. The "
                                    "search uses fewer if it has too few evaluations."))};
}

Aim aimIn(const Arguments& arguments)
{
    const std::vector<Choice> choices = aimChoices();
    const auto chosen = std::ranges::find(choices, argumentOr(arguments, "aim", std::string()), &Choice::key);
    const Aim initial;
    return {chosen == choices.end() ? initial.kind : static_cast<Aim::Kind>(chosen - choices.begin()),
            argumentOr(arguments, "chance", initial.chance),
            static_cast<int>(std::clamp<double>(argumentOr<double>(arguments, "draws", initial.draws), 1, 1e9))};
}

} // namespace cloudloom
