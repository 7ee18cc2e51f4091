#include "model/result/capacity_answer.h"

#include <array>
#include <numeric>

namespace cloudloom {

const char* allocationKey(Allocation allocation)
{
    return std::array{"shared", "dedicated", "tie"}[static_cast<int>(allocation)];
}

Text allocationLabel(Allocation allocation)
{
    return std::array{Text::tr("Shared"), Text::tr("Dedicated"), Text::tr("Tie")}[static_cast<int>(allocation)];
}

std::int64_t Sizing::dedicatedTotal() const
{
    return std::accumulate(dedicated.begin(), dedicated.end(), std::int64_t{0});
}

const char* disciplineKey(Discipline discipline)
{
    return std::array{"fcfs", "head-of-line", "probability-dependent"}[static_cast<int>(discipline)];
}

Text disciplineLabel(Discipline discipline)
{
    return std::array{Text::tr("First come, first served"), Text::tr("Head-of-line priority"),
                      Text::tr("Probability-dependent priority")}[static_cast<int>(discipline)];
}

std::string className(const CapacityPlan& plan, std::size_t index)
{
    return plan.classes[index].id.empty() ? std::to_string(index + 1) : plan.classes[index].id;
}

} // namespace cloudloom
