#pragma once

#include "ui/common/report_view.h"
#include "ui/hand/hand_session.h"

namespace cloudloom {

/// The figures of the plan made by hand, beside a heuristic's and the optimum's. The heuristic is HEFT, or IC-PCP
/// for the least cost under a deadline.
class Scoreboard : public ReportView {
    Q_OBJECT

public:
    explicit Scoreboard(HandSession& session, QWidget* parent = nullptr);

    /// Runs the rivals in the background, unless it has done so for this model and these limits.
    void findRivals();
    void fill();
    /// 0 until they are known.
    double heuristicMakespan() const;
    double makespanBound() const { return m_heuristic ? m_heuristic->makespanBound : 0; }
    /// How a whole plan stands, in words.
    QString verdict() const;
    bool missesLimits() const;

signals:
    void rivalsChanged();

private:
    void find(Job& job, const char* algorithm, std::optional<Result>& rival);
    QString standing() const;
    QString standingByCost() const;
    bool againstIcPcp() const { return m_limits.objective == "cost" && m_limits.deadline != kAbsent; }
    Text heuristicName() const { return againstIcPcp() ? Text::tr("IC-PCP") : Text::tr("HEFT"); }

    HandSession& m_session;
    std::shared_ptr<const Scenario> m_scenario;
    RunSettings m_limits;
    /// Of the plan, once it is whole.
    Metrics m_own;
    std::optional<Result> m_heuristic;
    std::optional<Result> m_best;
    Job m_findingHeuristic;
    Job m_findingBest;
};

} // namespace cloudloom
