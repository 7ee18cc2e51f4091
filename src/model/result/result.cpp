#include "model/result/result.h"

namespace cloudloom {

const char* statusKey(RunStatus status)
{
    constexpr std::array keys{"finished", "stopped", "failed"};
    return keys[static_cast<int>(status)];
}

Text statusLabel(RunStatus status)
{
    constexpr std::array labels{Text::tr("Finished"), Text::tr("Stopped"), Text::tr("Failed")};
    return labels[static_cast<int>(status)];
}

const std::vector<Choice>& recoveryChoices()
{
    static const std::vector<Choice> choices{{"move", Text::tr("Move its tasks")}, {"wait", Text::tr("Wait for it")}};
    return choices;
}

double deadlineKept(std::span<const DrawFigures> draws, double deadline)
{
    const auto kept = std::ranges::count_if(
        draws, [&](const DrawFigures& draw) { return limitExcess(draw.makespan, deadline) == 0; });
    return draws.empty() ? 0 : static_cast<double>(kept) / static_cast<double>(draws.size());
}

std::optional<double> findMetric(const Metrics& metrics, std::string_view id)
{
    const auto found = std::ranges::find(metrics, id, &Metric::id);
    return found == metrics.end() ? std::nullopt : std::optional(found->value);
}

double Result::excess() const
{
    if (!answer())
        return kInfinity;
    const auto metric = [&](const char* key) { return findMetric(answer()->metrics, key).value_or(0); };
    return constraintExcess(metric("makespan"), settings.deadline, metric("cost"), settings.budget);
}

std::optional<double> gapToBound(double value, double bound)
{
    if (!clearlyLess(bound, value))
        return 0.0;
    return bound > 0 ? std::optional(value / bound - 1) : std::nullopt;
}

} // namespace cloudloom
