#include "ui/hand/hand_session.h"

#include "ui/common/strings.h"

namespace cloudloom {

class HandSession::Move final : public QUndoCommand {
public:
    Move(HandSession& session, const QString& name, std::string text)
        : QUndoCommand(name), m_session(session), m_other(std::move(text))
    {
    }

    void redo() override { m_session.show(std::exchange(m_other, m_session.m_text)); }
    void undo() override { redo(); }

private:
    HandSession& m_session;
    std::string m_other;
};

HandSession::HandSession(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::replaced, this, [this] {
        m_text.clear();
        m_history.clear();
    });
    connect(&document, &Document::checkedChanged, this, &HandSession::follow);
    follow();
}

void HandSession::follow()
{
    const auto checked = m_document.checked();
    const bool tooLarge = checked && checked->problem && checked->problem->taskCount() > kMostTasks;
    m_problem = checked && !tooLarge ? checked->problem : nullptr;
    m_remark = tooLarge ? tr("A plan by hand holds up to %1 tasks, and this scenario has %2.")
                              .arg(countText(kMostTasks), countText(checked->problem->taskCount()))
                        : tr("A plan by hand needs a scenario that can run. Open an example or a file, or draw one.");
    show(m_text);
}

void HandSession::show(const std::string& text)
{
    m_text = text;
    m_plan.reset();
    if (m_problem) {
        m_remark.clear();
        try {
            m_plan.emplace(*m_problem, m_text);
        } catch (const InputError& error) {
            m_plan.emplace(*m_problem);
            m_remark = tr("Your plan does not fit the scenario as it is now. %1").arg(error.what());
        }
        m_schedule = std::make_shared<const Schedule>(m_plan->simulated());
    }
    emit changed();
}

void HandSession::change(const QString& name, const HandPlan& plan)
{
    if (plan != *m_plan)
        m_history.push(new Move(*this, name, plan.text()));
}

void HandSession::takeOver(const Problem& problem, const Schedule& schedule)
{
    change(tr("take over a run"), HandPlan(*m_problem, HandPlan(problem, schedule).text()));
}

RunSettings HandSession::settings() const
{
    return {.algorithm = kByHand, .arguments = {{"plan", m_plan->text()}}};
}

} // namespace cloudloom
