#pragma once

#include "engine/analysis/metrics.h"

namespace cloudloom {

/// Every metric is one, and so is use-and-time.
struct ObjectiveInfo {
    std::string id;
    Text label;
    Unit unit;
    /// Null for use-and-time.
    const MetricInfo* metric = nullptr;
    /// Null unless every Outcome has the figure. A metric without it is measured on request.
    double Outcome::* figure = nullptr;
    /// The bounds and the trees of `exact` handle it. Any other has only the best value that its definition allows.
    bool bounded = false;
    /// For the others: a bounded objective whose good plans tend to be good for this one too. May be empty.
    std::string related;
    bool maximised = false;
    bool needsReference = false;
    WorkScope scope = WorkScope::Tasks;

    /// `referenceMakespan` is that of the algorithm mct.
    double value(const Outcome& outcome, double referenceMakespan) const;
    /// Times its value, less is better.
    double sign() const { return maximised ? -1 : 1; }
    /// Without that the figure is always 0, so lists leave the objective out.
    bool modelledIn(const Problem& problem) const { return !metric || metric->appliesTo(&problem); }
};

const std::vector<ObjectiveInfo>& objectiveInfos();
/// Letter case and hyphens do not matter, so mean-response is also found by its metric's id. Throws InputError.
const ObjectiveInfo& findObjective(std::string_view id);

/// That of a run for which the user names none.
const char* defaultObjective(const Scenario& scenario);

/// A plan that meets the constraints beats any that does not.
struct Score {
    /// By how much it passes the deadline and the budget, as shares of them.
    double violation = kInfinity;
    /// Less is better, so what is maximised counts as negative. See Objective::valueOf.
    double value = kInfinity;

    bool beats(const Score& other) const
    {
        return nearlyEqual(violation, other.violation) ? clearlyLess(value, other.value) : violation < other.violation;
    }
};

/// What makes a change in a score relative.
inline double scaleOfScore(double value)
{
    return value != 0 ? std::abs(value) : 1;
}

/// Result::lowerBound where there is none, as for an objective that is maximised.
inline constexpr double kNoLowerBound = -kInfinity;

/// What a run optimises: one objective or a weighted sum, under an optional deadline and budget. It is maximised if
/// more is better in every term. Otherwise it is minimised, and such terms are subtracted.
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
    /// Or is related to it.
    bool relatesTo(std::string_view id) const;
    /// Each term is.
    bool bounded() const;
    /// Itself, with each term that is not bounded replaced by the related one or left out. Nothing if none is left.
    std::optional<Objective> boundedRelative() const;
    bool maximised() const { return m_maximised; }
    /// What an Outcome must have measured to be scored.
    const MetricList& measured() const { return m_measured; }
    bool needsReference() const;
    void setReferenceMakespan(double seconds) { m_referenceMakespan = seconds; }
    double referenceMakespan() const { return m_referenceMakespan; }
    /// No other figure of an Outcome matters.
    bool onlyMakespan() const;

    Score score(const Outcome& outcome) const;
    Score score(const Observation& observation) const { return score(outcomeWith(observation, m_measured)); }
    /// No schedule has a smaller score, if none beats `best` in the figures of the bounded terms or in the makespan.
    /// May be minus infinity.
    double leastScore(const Problem& problem, const Outcome& best = {.resourceUse = 1}) const;

    /// Between a score and the value that results carry and users see.
    double valueOf(double score) const { return m_maximised ? 0 - score : score; }
    double scoreOf(double value) const { return valueOf(value); }
    double lowerBoundOf(double leastScore) const { return m_maximised ? kNoLowerBound : leastScore; }

private:
    bool isSingle() const { return m_terms.size() == 1 && m_terms.front().weight == 1; }

    std::vector<Term> m_terms;
    MetricList m_measured;
    bool m_maximised = true;
    double m_deadline;
    double m_budget;
    double m_referenceMakespan = 0;
};

} // namespace cloudloom
