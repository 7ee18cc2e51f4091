#pragma once

#include "engine/planning/hand_plan.h"
#include "model/result/result.h"
#include "ui/document/document.h"

#include <QUndoStack>

namespace cloudloom {

/// The plan that the user makes by hand for the document's scenario, with its own undo history.
class HandSession : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostTasks = 2000;

    explicit HandSession(Document& document, QObject* parent = nullptr);

    /// Null while the scenario cannot be planned by hand, for the reason that remark() gives.
    const std::shared_ptr<const Problem>& problem() const { return m_problem; }
    /// These two need a problem.
    const HandPlan& plan() const { return *m_plan; }
    const std::shared_ptr<const Schedule>& schedule() const { return m_schedule; }
    /// Why there is no problem, or why the last plan does not fit it. Empty otherwise.
    const QString& remark() const { return m_remark; }
    QUndoStack& history() { return m_history; }

    /// One undo step, named as in "Undo move task".
    void change(const QString& name, const HandPlan& plan);
    /// Throws InputError if the run's plan does not fit the scenario.
    void takeOver(const Problem& problem, const Schedule& schedule);
    /// The run that stores it.
    RunSettings settings() const;

signals:

    void changed();

private:
    class Move;

    void follow();
    void show(const std::string& text);

    Document& m_document;
    std::shared_ptr<const Problem> m_problem;
    /// The plan as text, which outlives edits of the scenario.
    std::string m_text;
    std::optional<HandPlan> m_plan;
    std::shared_ptr<const Schedule> m_schedule;
    QString m_remark;
    QUndoStack m_history;
};

} // namespace cloudloom
