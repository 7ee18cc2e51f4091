#include "ui/editors/field_use.h"

#include <set>

namespace cloudloom {
namespace {

bool isOptionalField(const Scenario& scenario, ObjectKind kind, const std::string& key)
{
    using Keys = std::set<std::pair<ObjectKind, std::string_view>>;
    static const Keys always{{ObjectKind::Host, "watts"},
                             {ObjectKind::Host, "sleepAfter"},
                             {ObjectKind::Datacenter, "pue"},
                             {ObjectKind::Datacenter, "carbon"},
                             {ObjectKind::Datacenter, "pricePerKwh"}};
    static const Keys ofServices{{ObjectKind::Scenario, "loadStep"},
                                 {ObjectKind::Network, "migrationBandwidth"},
                                 {ObjectKind::Vm, "load"},
                                 {ObjectKind::Host, "sleepWatts"}};
    static const Keys ofTasks{{ObjectKind::Scenario, "referenceMips"},
                              {ObjectKind::Network, "contention"},
                              {ObjectKind::Network, "edgeData"},
                              {ObjectKind::Network, "bandwidth"},
                              {ObjectKind::Network, "latency"},
                              {ObjectKind::Network, "pricePerMB"},
                              {ObjectKind::Vm, "bandwidth"},
                              {ObjectKind::Vm, "sharing"},
                              {ObjectKind::Vm, "billingPeriod"},
                              {ObjectKind::Vm, "bootTime"},
                              {ObjectKind::Vm, "onDemand"},
                              {ObjectKind::Vm, "cluster"}};
    if (kind == ObjectKind::Client)
        return key == "datacenter" && scenario.datacenters.empty();
    return always.contains({kind, key}) || (hasServices(scenario) ? ofTasks : ofServices).contains({kind, key});
}

bool isSetAnywhere(const Scenario& scenario, ObjectKind kind, int field)
{
    const FieldValue blank = defaultValue(kind, field);
    const int groups = kind == ObjectKind::Host ? objectCount(scenario, ObjectKind::Datacenter) : 1;
    for (int datacenter = 0; datacenter < groups; ++datacenter) {
        for (int index = 0; index < objectCount(scenario, kind, datacenter); ++index) {
            if (fieldValue(scenario, {kind, index, datacenter}, field) != blank)
                return true;
        }
    }
    return false;
}

} // namespace

bool isInUse(const Scenario& scenario, ObjectKind kind, int field)
{
    const std::string& key = fieldInfos(kind)[field].key;
    return !isOptionalField(scenario, kind, key) || isSetAnywhere(scenario, kind, field) ||
           (key == "sleepWatts" && isSetAnywhere(scenario, kind, fieldIndex(kind, "sleepAfter")));
}

} // namespace cloudloom
