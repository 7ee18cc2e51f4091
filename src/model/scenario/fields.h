#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

template <class Object>
struct Field : FieldInfo {
    FieldValue (*get)(const Object&) = nullptr;
    /// A Whole or Choice value must have passed objection(); any other may be a draft's.
    void (*set)(Object&, const FieldValue&) = nullptr;
};

/// The fields of each kind of object below, without its lists, in the order of the file. A field's default is its
/// value in `Object{}`.
template <class Object>
const std::vector<Field<Object>>& fieldsOf();

// clang-format off
template <> const std::vector<Field<Scenario>>& fieldsOf();
template <> const std::vector<Field<Datacenter>>& fieldsOf();
template <> const std::vector<Field<Host>>& fieldsOf();
template <> const std::vector<Field<Vm>>& fieldsOf();
template <> const std::vector<Field<VmType>>& fieldsOf();
template <> const std::vector<Field<NetworkSettings>>& fieldsOf();
template <> const std::vector<Field<Link>>& fieldsOf();
template <> const std::vector<Field<Client>>& fieldsOf();
template <> const std::vector<Field<Dataset>>& fieldsOf();
template <> const std::vector<Field<Workflow>>& fieldsOf();
template <> const std::vector<Field<Task>>& fieldsOf();
template <> const std::vector<Field<Edge>>& fieldsOf();
template <> const std::vector<Field<Uncertainty>>& fieldsOf();
template <> const std::vector<Field<Noise>>& fieldsOf();
template <> const std::vector<Field<Failure>>& fieldsOf();
template <> const std::vector<Field<Outage>>& fieldsOf();
template <> const std::vector<Field<Checkpointing>>& fieldsOf();
template <> const std::vector<Field<CapacityPlan>>& fieldsOf();
template <> const std::vector<Field<JobClass>>& fieldsOf();
template <> const std::vector<Field<AngleRow>>& fieldsOf();
template <> const std::vector<Field<Lesson>>& fieldsOf();
template <> const std::vector<Field<LessonStep>>& fieldsOf();
template <> const std::vector<Field<Question>>& fieldsOf();
// clang-format on

template <class Object>
const Field<Object>* findField(std::string_view key)
{
    const auto& fields = fieldsOf<Object>();
    const auto found = std::ranges::find(fields, key, &FieldInfo::key);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace cloudloom
