#pragma once

#include "engine/planning/hand_plan.h"
#include "model/result/result.h"
#include "ui/document/document.h"

#include <QUndoStack>

namespace cloudloom {

/// The plan that the user makes by hand for the document's scenario, with its own undo history.
/// It is kept on disk as it changes, and is there again whenever that scenario is opened.
/// If the lesson asks for a plan, it is that question's answer instead, and each move is an edit of the document.
class HandSession : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostTasks = 2000;

    explicit HandSession(Document& document, QObject* parent = nullptr);

    /// With all the VMs that a plan could lease. Null while the scenario cannot be planned by hand, for the reason
    /// that remark() gives.
    const std::shared_ptr<const Problem>& problem() const { return m_problem; }
    /// These two need a problem.
    const HandPlan& plan() const { return *m_plan; }
    const std::shared_ptr<const Schedule>& schedule() const { return m_schedule; }
    /// Why there is no problem, or why the last plan does not fit it. Empty otherwise.
    const QString& remark() const { return m_remark; }
    QUndoStack& history() { return isAnswer() ? m_document.history() : m_history; }
    bool isAnswer() const { return m_question != kNone; }
    /// It is for a student's copy of an assignment, so no other plan may be shown beside it.
    bool isHomework() const { return m_document.scenario()->lesson && m_document.scenario()->lesson->isStudentCopy(); }

    /// One undo step, named as in "Undo move task".
    void change(const QString& name, const HandPlan& plan);
    /// The on-demand VMs that a task may be put on: those of the list, and the first unused one of each type.
    std::vector<int> offeredVms() const;
    /// Throws InputError if the run's plan does not fit the scenario.
    void takeOver(const Problem& problem, const Schedule& schedule);
    /// The run that stores it.
    RunSettings settings() const;
    /// Those that the plan is judged by.
    void setLimits(double deadline, double budget);
    /// A plan that leases VMs is judged by its cost if that is the objective. Any other is judged by its makespan.
    void setObjective(const std::string& objective);
    bool judgedByCost() const;

    /// The plan came back with its scenario, and has not been changed since.
    bool resumed() const { return m_resumed; }
    /// The plan as it is has gone to the history.
    void markStored() { m_storedText = m_text; }
    /// Leaving the scenario as it is now would lose the plan: it is neither stored, nor kept for a scenario that can be
    /// opened again.
    bool atRisk() const;

signals:
    void changed();

private:
    class Move;

    void resume();
    void follow();
    void followQuestion();
    void keep();
    void show(const std::string& text);

    Document& m_document;
    std::shared_ptr<const Problem> m_problem;
    /// The plan as text, which outlives edits of the scenario.
    std::string m_text;
    std::optional<HandPlan> m_plan;
    std::shared_ptr<const Schedule> m_schedule;
    QString m_remark;
    QUndoStack m_history;
    double m_deadline = kAbsent;
    double m_budget = kAbsent;
    std::string m_objective;
    bool m_resumed = false;
    std::string m_storedText;
    /// The lesson's question that it answers.
    int m_question = kNone;

    /// A plan on disk.
    struct Kept {
        std::shared_ptr<const Scenario> scenario;
        QString file;
        std::string text;
    };
    /// For the scenario as it was opened or last saved, and for its unsaved changes.
    Kept m_keptForSaved;
    Kept m_keptForEdited;
};

} // namespace cloudloom
