#pragma once

#include "ui/common/report_view.h"
#include "ui/hand/hand_session.h"

namespace cloudloom {

/// The figures of the plan made by hand, beside HEFT's and the optimum's.
class Scoreboard : public ReportView {
    Q_OBJECT

public:
    explicit Scoreboard(HandSession& session, QWidget* parent = nullptr);

    /// Runs the rivals in the background, unless it has done so for this model and these limits.
    void findRivals();
    void fill();
    /// 0 until they are known.
    double heftMakespan() const;
    double makespanBound() const { return m_best ? m_best->makespanBound : 0; }
    /// How a whole plan stands, in words.
    QString verdict() const;
    bool missesLimits() const;

signals:
    void rivalsChanged();

private:
    void find(Job& job, const char* algorithm, std::optional<Result>& rival);
    QString standing() const;

    HandSession& m_session;
    std::shared_ptr<const Scenario> m_scenario;
    RunSettings m_limits;
    /// Of the plan, once it is whole.
    Metrics m_own;
    std::optional<Result> m_heft;
    std::optional<Result> m_best;
    Job m_findingHeft;
    Job m_findingBest;
};

} // namespace cloudloom
