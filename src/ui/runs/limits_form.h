#pragma once

#include "engine/analysis/factors.h"
#include "ui/common/parameter_form.h"
#include "ui/document/document.h"

namespace cloudloom {

/// A deadline and a budget, each as a value or as a factor.
struct GivenLimits {
    double deadline = kAbsent;
    double budget = kAbsent;
    Factors factors;

    bool operator==(const GivenLimits&) const = default;
};

/// Edits the limits of a run. A factor empties the value beside it, which then shows what the factor comes to on the
/// document's scenario; a value empties the factor.
class LimitsForm : public ParameterForm {
    Q_OBJECT
public:
    /// With a prefix such as "race", the fields are named "raceDeadline" and so on.
    explicit LimitsForm(Document& document, std::string prefix = {});

    GivenLimits given() const;
    /// It does not emit changed().
    void setGiven(const GivenLimits& limits);
    /// With the factors applied. Absent while the scenario has no yardstick for one.
    double deadline() const { return m_resolved.deadline; }
    double budget() const { return m_resolved.budget; }
    /// What is typed wrongly, or why a factor comes to nothing. Empty if all is well.
    QString limitsFault() const;

signals:
    /// By the user, or since a factor comes to another value.
    void limitsChanged();

private:
    std::string keyOf(std::string key) const;
    double number(const char* key) const;
    void resolve();

    Document& m_document;
    std::string m_prefix;
    RunSettings m_resolved;
    QString m_unresolved;
};

} // namespace cloudloom
