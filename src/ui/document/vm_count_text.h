#pragma once

#include "model/scenario/scenario.h"
#include "ui/common/strings.h"

namespace cloudloom {

/// For a label "VMs": such as "5", "6 types" or "5 + 6 types".
inline QString vmCountText(const Scenario& scenario)
{
    QString named = countText(expandedCount(scenario.vms));
    if (scenario.vmTypes.empty())
        return named;
    const QString types = scenario.vmTypes.size() == 1
                              ? qs(Text::tr("1 type"))
                              : qs(Text::tr("%1 types")).arg(countText(std::ssize(scenario.vmTypes)));
    return scenario.vms.empty() ? types : named + " + " + types;
}

} // namespace cloudloom
