#pragma once

#include "model/scenario/diagnostic.h"

// Any object of a scenario by its ObjectRef, for forms and tables that treat all kinds alike.

namespace cloudloom {

/// In rising order, without repeats.
using Selection = std::vector<ObjectRef>;

/// How many objects of a kind there are; for hosts, in one datacenter.
int objectCount(const Scenario& scenario, ObjectKind kind, int datacenter = 0);
bool exists(const Scenario& scenario, ObjectRef object);
/// Empty for a kind without ids.
std::string idOf(const Scenario& scenario, ObjectRef object);

/// As fieldsOf().
const std::vector<FieldInfo>& fieldInfos(ObjectKind kind);
/// -1 if the kind has no such field.
int fieldIndex(ObjectKind kind, std::string_view key);
FieldValue defaultValue(ObjectKind kind, int field);
FieldValue fieldValue(const Scenario& scenario, ObjectRef object, int field);
/// Sets the field and nothing else, where setField() would also follow a new id through the scenario.
void storeField(Scenario& scenario, ObjectRef object, int field, const FieldValue& value);

} // namespace cloudloom
