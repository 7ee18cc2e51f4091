#include "engine/capacity/sizing.h"

#include "engine/capacity/queueing.h"
#include "model/scenario/fields.h"

namespace cloudloom {
namespace {

double upToFourDigits(double number)
{
    const double scale = std::pow(10, 3 - std::floor(std::log10(number)));
    return std::ceil(number * scale) / scale;
}

template <class Object>
std::optional<PlanFault> faultInFields(const Object& object, const std::string& place, int jobClass = -1)
{
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (const auto cause = objection(field, field.get(object)))
            return PlanFault{jobClass, field.key, Text::tr("%1, %2: %3.").arg(place, field.key, *cause)};
    }
    return std::nullopt;
}

std::optional<PlanFault> faultInClass(const CapacityPlan& plan, int index)
{
    const JobClass& sla = plan.classes[index];
    const std::string place = Text::tr("Class %1").arg(excerpt(className(plan, index)));
    if (auto fault = faultInFields(sla, place, index))
        return fault;
    if (attainable(plan.serviceRate, sla))
        return std::nullopt;
    std::string message =
        Text::tr("%1: no number of servers answers a fraction %2 of the requests within %3 s, because the service time "
                 "alone is too often longer. The highest possible fraction is %4.")
            .arg(place, sla.y, sla.x, roundedDown(shareCeiling(plan.serviceRate, sla.x)));
    if (sla.y < 1)
        message += ' ' + Text::tr("To reach %1, the target time x must be about %2 s or more.")
                             .arg(sla.y, upToFourDigits(-std::log1p(-sla.y) / plan.serviceRate));
    return PlanFault{index, "y", message};
}

std::optional<PlanFault> faultInAngles(const std::vector<AngleRow>& rows)
{
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string place = Text::tr("Row %1 of the angles").arg(i + 1);
        if (auto fault = faultInFields(rows[i], place))
            return fault;
        if (rows[i].to <= rows[i].from)
            return PlanFault{-1, "to", Text::tr("%1: it must end above its beginning of %2.").arg(place, rows[i].from)};
    }
    return std::nullopt;
}

} // namespace

std::optional<PlanFault> findFault(const CapacityPlan& plan)
{
    if (auto fault = faultInFields(plan, Text::tr("Capacity plan")))
        return fault;
    if (plan.classes.empty())
        return PlanFault{-1, "classes", Text::tr("The capacity plan needs at least one class.")};
    for (int index = 0; index < std::ssize(plan.classes); ++index) {
        if (auto fault = faultInClass(plan, index))
            return fault;
    }
    if (const double load = totalRate(plan) / plan.serviceRate; load > kMostLoad) {
        const auto busiest =
            static_cast<int>(std::ranges::max_element(plan.classes, {}, &JobClass::rate) - plan.classes.begin());
        return PlanFault{busiest, "rate",
                         Text::tr("Class %1, rate: an arrival rate of %2 at a service rate of %3 brings the load to %4 "
                                  "servers, past the limit of %5.")
                             .arg(excerpt(className(plan, busiest)), plan.classes[busiest].rate, plan.serviceRate,
                                  std::ceil(load), static_cast<int>(kMostLoad))};
    }
    return faultInAngles(plan.angles);
}

double totalRate(const CapacityPlan& plan)
{
    double rate = 0;
    for (const JobClass& jobClass : plan.classes)
        rate += jobClass.rate;
    return rate;
}

Sizing sizeServers(const CapacityPlan& plan)
{
    Sizing sizing;
    MmmQueue pool(totalRate(plan), plan.serviceRate);
    for (const JobClass& jobClass : plan.classes) {
        sizing.dedicated.push_back(leastServers(jobClass.rate, plan.serviceRate, jobClass));
        while (!pool.meets(jobClass))
            pool.addServer();
    }
    sizing.shared = pool.servers();
    return sizing;
}

double roundedDown(double share)
{
    return std::min(std::floor(share * 1e6), 1e6 - 1) / 1e6;
}

} // namespace cloudloom
