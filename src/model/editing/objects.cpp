#include "model/editing/objects.h"

#include "model/editing/demand_profile.h"
#include "model/scenario/fields.h"

#include <numeric>

namespace cloudloom {
namespace {

auto withObject(auto& scenario, ObjectRef object, auto&& use)
{
    switch (object.kind) {
    case ObjectKind::Datacenter:
        return use(scenario.datacenters[object.index]);
    case ObjectKind::Host:
        return use(scenario.datacenters[object.datacenter].hosts[object.index]);
    case ObjectKind::Vm:
        return use(scenario.vms[object.index]);
    case ObjectKind::VmType:
        return use(scenario.vmTypes[object.index]);
    case ObjectKind::Workflow:
        return use(scenario.workflows[object.index]);
    case ObjectKind::Network:
        return use(scenario.network);
    case ObjectKind::Link:
        return use(scenario.links[object.index]);
    case ObjectKind::Client:
        return use(*scenario.client);
    case ObjectKind::Dataset:
        return use(scenario.datasets[object.index]);
    case ObjectKind::Task:
        return use(scenario.tasks[object.index]);
    case ObjectKind::Edge:
        return use(scenario.edges[object.index]);
    case ObjectKind::Uncertainty:
        return use(scenario.uncertainty);
    case ObjectKind::RuntimeNoise:
        return use(scenario.uncertainty.runtime);
    case ObjectKind::BandwidthNoise:
        return use(scenario.uncertainty.bandwidth);
    case ObjectKind::Checkpointing:
        return use(scenario.uncertainty.checkpoint);
    case ObjectKind::Failure:
        return use(scenario.uncertainty.failures[object.index]);
    case ObjectKind::Outage:
        return use(scenario.uncertainty.outages[object.index]);
    default:
        return use(scenario);
    }
}

/// One object of each kind, with its defaults.
const Scenario& specimens()
{
    static const Scenario scenario{.datacenters = {{.hosts = {Host()}}},
                                   .vms = {Vm()},
                                   .vmTypes = {VmType()},
                                   .links = {Link()},
                                   .client = Client(),
                                   .datasets = {Dataset()},
                                   .workflows = {Workflow()},
                                   .tasks = {Task()},
                                   .edges = {Edge()},
                                   .uncertainty = {.failures = {Failure()}, .outages = {Outage()}}};
    return scenario;
}

} // namespace

int objectCount(const Scenario& scenario, ObjectKind kind, int datacenter)
{
    const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
    switch (kind) {
    case ObjectKind::Datacenter:
        return count(scenario.datacenters);
    case ObjectKind::Host:
        return datacenter < count(scenario.datacenters) ? count(scenario.datacenters[datacenter].hosts) : 0;
    case ObjectKind::Vm:
        return count(scenario.vms);
    case ObjectKind::VmType:
        return count(scenario.vmTypes);
    case ObjectKind::Workflow:
        return count(scenario.workflows);
    case ObjectKind::Link:
        return count(scenario.links);
    case ObjectKind::Client:
        return scenario.client ? 1 : 0;
    case ObjectKind::Dataset:
        return count(scenario.datasets);
    case ObjectKind::Task:
        return count(scenario.tasks);
    case ObjectKind::Edge:
        return count(scenario.edges);
    case ObjectKind::Failure:
        return count(scenario.uncertainty.failures);
    case ObjectKind::Outage:
        return count(scenario.uncertainty.outages);
    default:
        return 1;
    }
}

bool exists(const Scenario& scenario, ObjectRef object)
{
    return object.index >= 0 && object.index < objectCount(scenario, object.kind, object.datacenter);
}

std::string idOf(const Scenario& scenario, ObjectRef object)
{
    return withObject(scenario, object, [](const auto& entry) {
        if constexpr (requires { entry.id; })
            return entry.id;
        else
            return std::string();
    });
}

const std::vector<FieldInfo>& fieldInfos(ObjectKind kind)
{
    return *withObject(specimens(), {kind}, []<class Object>(const Object&) {
        static const std::vector<FieldInfo> infos(fieldsOf<Object>().begin(), fieldsOf<Object>().end());
        return &infos;
    });
}

int fieldIndex(ObjectKind kind, std::string_view key)
{
    const std::vector<FieldInfo>& infos = fieldInfos(kind);
    const auto found = std::ranges::find(infos, key, &FieldInfo::key);
    return found == infos.end() ? -1 : static_cast<int>(found - infos.begin());
}

FieldValue defaultValue(ObjectKind kind, int field)
{
    return fieldValue(specimens(), {kind}, field);
}

FieldValue fieldValue(const Scenario& scenario, ObjectRef object, int field)
{
    return withObject(scenario, object,
                      [&]<class Object>(const Object& entry) { return fieldsOf<Object>()[field].get(entry); });
}

void storeField(Scenario& scenario, ObjectRef object, int field, const FieldValue& value)
{
    withObject(scenario, object, [&]<class Object>(Object& entry) { fieldsOf<Object>()[field].set(entry, value); });
}

std::optional<FieldValue> commonValue(const Scenario& scenario, const Selection& objects, int field)
{
    const FieldValue first = fieldValue(scenario, objects.front(), field);
    const bool same =
        std::ranges::all_of(objects, [&](ObjectRef object) { return fieldValue(scenario, object, field) == first; });
    return same ? std::optional(first) : std::nullopt;
}

std::vector<int> orderOfValues(int count, const std::function<FieldValue(int)>& valueOf, bool descending)
{
    std::vector<std::pair<std::string, double>> keys(count);
    for (int index = 0; index < count; ++index) {
        const FieldValue value = valueOf(index);
        if (const auto* number = std::get_if<double>(&value)) {
            keys[index].second = *number;
            continue;
        }
        if (const auto* numbers = std::get_if<NumberList>(&value)) {
            keys[index].second = numbers->empty() ? -kInfinity : meanOfList(*numbers);
            continue;
        }
        const std::string text = lowerCase(valueText(value));
        const std::size_t digits = text.find_last_not_of("0123456789") + 1;
        keys[index] = {text.substr(0, digits), parseNumber(text.substr(digits)).value_or(-1)};
    }
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return descending ? keys[b] < keys[a] : keys[a] < keys[b]; });
    return order;
}

Selection findTasks(const Scenario& scenario, std::string_view text)
{
    const std::string wanted = lowerCase(trimmed(text));
    const auto holds = [&](const std::string& name) { return lowerCase(name).find(wanted) != std::string::npos; };
    Selection found;
    for (int index = 0; index < std::ssize(scenario.tasks) && !wanted.empty(); ++index) {
        if (const Task& task = scenario.tasks[index];
            holds(task.id) || holds(task.type.str()) || holds(task.workflow.str()))
            found.push_back({ObjectKind::Task, index});
    }
    for (int index = 0; index < std::ssize(scenario.vms) && !wanted.empty() && scenario.tasks.empty(); ++index) {
        if (!scenario.vms[index].load.empty() && holds(scenario.vms[index].id))
            found.push_back({ObjectKind::Vm, index});
    }
    return found;
}

} // namespace cloudloom
