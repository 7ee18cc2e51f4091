#pragma once

#include "engine/analysis/metrics.h"

namespace cloudloom {

struct ObjectiveInfo {
    std::string id;
    Text label;
    Unit unit;
    /// Smaller is better. `referenceMakespan` is that of the algorithm mct.
    double (*value)(const Outcome& outcome, double referenceMakespan);
    bool needsReference = false;
    /// Policies for services differ in no other figure than these.
    WorkScope scope = WorkScope::Tasks;
    /// Without it the figure is always 0, so lists leave the objective out.
    std::optional<Feature> needs;
};

const std::vector<ObjectiveInfo>& objectiveInfos();
const ObjectiveInfo& findObjective(std::string_view id);

/// That of a run for which the user names none.
const char* defaultObjective(const Scenario& scenario);

/// A plan that meets the constraints beats any that does not.
struct Score {
    /// By how much it passes the deadline and the budget, as shares of them.
    double violation = kInfinity;
    double value = kInfinity;

    bool beats(const Score& other) const
    {
        return nearlyEqual(violation, other.violation) ? clearlyLess(value, other.value) : violation < other.violation;
    }
};

/// What a run minimises: one objective or a weighted sum, under an optional deadline and budget.
class Objective {
public:
    struct Term {
        const ObjectiveInfo* info;
        double weight;
    };

    /// Reads such as "makespan" or "0.5*makespan + 20*cost". Throws InputError.
    explicit Objective(const RunSettings& settings);

    const std::vector<Term>& terms() const { return m_terms; }
    /// The form that results carry.
    std::string text() const;
    std::string label() const;
    Unit unit() const { return isSingle() ? m_terms.front().info->unit : Unit::Plain; }

    double deadline() const { return m_deadline; }
    double budget() const { return m_budget; }

    /// One of the terms is this objective.
    bool names(std::string_view id) const;
    bool needsReference() const;
    void setReferenceMakespan(double seconds) { m_referenceMakespan = seconds; }
    double referenceMakespan() const { return m_referenceMakespan; }
    /// No other figure of an Outcome matters.
    bool onlyMakespan() const;

    Score score(const Outcome& outcome) const;

private:
    bool isSingle() const { return m_terms.size() == 1 && m_terms.front().weight == 1; }
    std::string spell(std::string (*name)(const ObjectiveInfo&), const char* times, const char* plus) const;

    std::vector<Term> m_terms;
    double m_deadline;
    double m_budget;
    double m_referenceMakespan = 0;
};

} // namespace cloudloom
