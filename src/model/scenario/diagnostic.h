#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

enum class ObjectKind {
    Scenario,
    Datacenter,
    Host,
    Vm,
    VmType,
    Network,
    Link,
    Client,
    Dataset,
    Workflow,
    Task,
    Edge,
    Uncertainty,
    RuntimeNoise,
    BandwidthNoise,
    Checkpointing,
    Failure,
    Outage
};

/// An entry of a scenario, by position: ids may be missing or repeated in a draft.
struct ObjectRef {
    ObjectKind kind = ObjectKind::Scenario;
    int index = 0;
    /// For a host, the datacenter whose list holds it.
    int datacenter = 0;

    auto operator<=>(const ObjectRef&) const = default;
};

/// Such as `VM "a"` or `Edge "x" → "y"`.
std::string describe(const Scenario& scenario, ObjectRef object);

enum class Severity { Error, Warning };

struct Diagnostic {
    Severity severity = Severity::Error;
    ObjectRef object;
    /// The key of the field at fault, if there is one.
    std::string field;
    /// A whole sentence that names the object, the field and the cause.
    std::string message;
};

/// Collects what is wrong with one scenario. It keeps the first few hundred, and counts all.
class Diagnostics {
public:
    explicit Diagnostics(const Scenario& scenario) : m_scenario(scenario) {}

    void error(ObjectRef object, const std::string& field, const std::string& cause);
    void warning(ObjectRef object, const std::string& field, const std::string& cause);

    int errorCount() const { return m_errors; }
    const std::vector<Diagnostic>& list() const { return m_list; }

private:
    void add(Severity severity, ObjectRef object, const std::string& field, const std::string& cause);

    const Scenario& m_scenario;
    std::vector<Diagnostic> m_list;
    int m_errors = 0;
    int m_warnings = 0;
};

} // namespace cloudloom
