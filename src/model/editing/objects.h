#pragma once

#include "model/scenario/diagnostic.h"

#include <functional>

// Any object of a scenario by its ObjectRef, for forms and tables that treat all kinds alike.

namespace cloudloom {

/// In rising order, without repeats.
using Selection = std::vector<ObjectRef>;

/// How many objects of a kind there are; for hosts, in one datacenter.
int objectCount(const Scenario& scenario, ObjectKind kind, int datacenter = 0);
bool exists(const Scenario& scenario, ObjectRef object);
/// Empty for a kind without ids.
std::string idOf(const Scenario& scenario, ObjectRef object);

inline bool isVmOrType(ObjectKind kind)
{
    return kind == ObjectKind::Vm || kind == ObjectKind::VmType;
}

/// What a VM and a type have in common. The object must be one of the two.
auto& vmOrType(auto& scenario, ObjectRef object)
{
    return object.kind == ObjectKind::Vm ? scenario.vms[object.index] : scenario.vmTypes[object.index];
}

/// As fieldsOf().
const std::vector<FieldInfo>& fieldInfos(ObjectKind kind);
/// -1 if the kind has no such field.
int fieldIndex(ObjectKind kind, std::string_view key);
FieldValue defaultValue(ObjectKind kind, int field);
FieldValue fieldValue(const Scenario& scenario, ObjectRef object, int field);
/// The value that all the objects have in the field, unless they differ. They are of one kind.
std::optional<FieldValue> commonValue(const Scenario& scenario, const Selection& objects, int field);
/// Sets the field and nothing else, where setField() would also follow a new id through the scenario.
void storeField(Scenario& scenario, ObjectRef object, int field, const FieldValue& value);

/// 0 to count - 1 by their values, equal ones in their old order. Text that ends in digits goes by their number, so
/// that t9 comes before t10.
std::vector<int> orderOfValues(int count, const std::function<FieldValue(int)>& valueOf, bool descending);
/// The tasks whose id, type or workflow holds the text, in any letter case.
Selection findTasks(const Scenario& scenario, std::string_view text);

} // namespace cloudloom
