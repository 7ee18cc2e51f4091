#include "engine/statistics/service_outcome.h"

#include "engine/analysis/power.h"
#include "engine/narration/brief.h"
#include "engine/statistics/samples.h"
#include "model/base/numbers.h"

#include <ranges>

namespace cloudloom {
namespace {

/// Shares can be far smaller than the tolerance of times.
bool belowByAnyAmount(double a, double b)
{
    return a < b * (1 - 1e-9);
}

} // namespace

bool ServiceOutcome::gentlerThan(const ServiceOutcome& other) const
{
    return belowByAnyAmount(overloadShare, other.overloadShare) || belowByAnyAmount(migrations, other.migrations);
}

std::optional<ServiceOutcome> serviceOutcomeOf(const Metrics& metrics)
{
    if (!findMetric(metrics, "migrations"))
        return std::nullopt;
    const auto figure = [&](const char* id) { return findMetric(metrics, id).value_or(0); };
    return ServiceOutcome{figure("energy"), figure("overloadShare"), figure("migrations"), figure("slaViolation")};
}

ServiceOutcome meanOutcome(std::span<const ServiceOutcome> outcomes)
{
    ServiceOutcome mean;
    for (const auto figure : {&ServiceOutcome::joules, &ServiceOutcome::overloadShare, &ServiceOutcome::migrations,
                              &ServiceOutcome::slaViolation}) {
        for (const ServiceOutcome& outcome : outcomes)
            mean.*figure += outcome.*figure;
        mean.*figure /= static_cast<double>(std::max<std::size_t>(outcomes.size(), 1));
    }
    return mean;
}

std::optional<double> signedGap(double value, double bound, bool overloads)
{
    return overloads && clearlyLess(value, bound) ? value / bound - 1 : gapToBound(value, bound);
}

std::string outcomeText(const ServiceOutcome& outcome)
{
    return Text::tr("energy %1 kWh, time overloaded %2%, migrations %3")
        .arg(brief(outcome.joules / kJoulesPerKwh, 4), brief(100 * outcome.overloadShare, 3),
             brief(outcome.migrations, 3));
}

std::string tradeOffText(const std::vector<PolicyOutcome>& policies)
{
    const PolicyOutcome& first = policies.front();
    std::vector<PolicyOutcome> better;
    Names others;
    for (const PolicyOutcome& policy : policies | std::views::drop(1)) {
        if (policy.outcome.gentlerThan(first.outcome) || belowByAnyAmount(policy.outcome.joules, first.outcome.joules))
            better.push_back(policy);
        else
            others.push_back(policy.name);
    }
    Names sentences{Text::tr("%1 has these figures: %2.").arg(first.name, outcomeText(first.outcome))};
    // A sentence has room for the figures of only a few, so those with the least overload come first.
    constexpr std::size_t mostWithFigures = 2;
    std::ranges::stable_sort(better, {}, [](const PolicyOutcome& policy) {
        return std::pair(policy.outcome.overloadShare, policy.outcome.migrations);
    });
    Names named;
    for (const PolicyOutcome& policy : better | std::views::take(mostWithFigures + 1))
        named.push_back(Text::tr("%1 (%2)").arg(policy.name, outcomeText(policy.outcome)));
    if (better.size() > named.size())
        named.back() = Text::tr("%1 others").arg(better.size() - mostWithFigures);
    if (!named.empty())
        sentences.push_back(Text::tr("In at least one of the three, it is behind %1.").arg(listed(named)));
    if (!others.empty())
        sentences.push_back(Text::tr("In all three, it is at least as good as %1.").arg(listed(others)));
    return join(sentences, " ");
}

} // namespace cloudloom
