#include "engine/run/suitability.h"

#include "engine/run/registry.h"

namespace cloudloom {

std::optional<std::string> whyUnsuited(const Algorithm& algorithm, bool services)
{
    if (covers(algorithm.scope, services))
        return std::nullopt;
    if (algorithm.usersCode) {
        return (services ? Text::tr("This script schedules tasks, but this scenario has services (VMs with a load). A "
                                    "script for services declares \"kind: policy\" in a comment.")
                         : Text::tr("This script is a policy, which moves services (VMs with a load) between hosts. "
                                    "This scenario has no services."))
            .str();
    }
    if (!services)
        return Text::tr("%1 moves services (VMs with a load) between hosts, and this scenario has none.")
            .arg(algorithm.id);
    Names policies;
    for (const Algorithm& policy : algorithmsFor(true)) {
        if (!policy.usersCode)
            policies.push_back(policy.id);
    }
    return Text::
        tr("%1 schedules tasks, but this scenario has services (VMs with a load). Choose one of these policies: %2.")
            .arg(algorithm.id, join(policies));
}

std::optional<std::string> whyUnsuited(const Objective& objective, bool services)
{
    for (const Objective::Term& term : objective.terms()) {
        if (!covers(term.info->scope, services))
            return Text::tr("The objective %1 is for tasks. For services, choose energy or carbon.").arg(term.info->id);
    }
    return std::nullopt;
}

} // namespace cloudloom
