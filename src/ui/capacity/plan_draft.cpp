#include "ui/capacity/plan_draft.h"

namespace cloudloom {
namespace {

CapacityPlan firstPlan()
{
    return {.pricePerHour = 0.1, .classes = {{Text::tr("strict"), 4, 3, 0.95}, {Text::tr("relaxed"), 24, 5, 0.8}}};
}

} // namespace

PlanDraft::PlanDraft(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_offered(firstPlan())
{
    connect(&document, &Document::replaced, this, [this] {
        // A plan that waits for a trace follows the user to the one that is opened.
        const bool follows = m_plan.serviceTimes == ServiceTimes::Trace && !m_document.scenario()->tasks.empty();
        m_offered = follows ? m_plan : firstPlan();
    });
    connect(&document, &Document::changed, this, &PlanDraft::revert);
    revert();
}

void PlanDraft::preview(const Change& change)
{
    change(m_plan);
    m_refused = false;
    m_fault = findFault(m_plan);
    m_sizing = m_fault ? std::nullopt : std::optional(sizeServers(m_plan));
    emit changed();
}

void PlanDraft::refuse(const QString& message)
{
    m_refused = true;
    m_fault = PlanFault{-1, {}, message.toStdString()};
    m_sizing.reset();
    emit changed();
}

void PlanDraft::commit(const QString& name)
{
    if (m_document.scenario()->capacity != m_plan)
        m_document.edit(name, [this](Scenario& scenario) { scenario.capacity = m_plan; });
}

void PlanDraft::edit(const QString& name, const Change& change)
{
    preview(change);
    commit(name);
}

void PlanDraft::settle()
{
    if (m_refused)
        revert();
    else if (m_plan != m_document.scenario()->capacity.value_or(m_offered))
        commit(tr("change capacity plan"));
}

void PlanDraft::revert()
{
    const CapacityPlan saved = m_document.scenario()->capacity.value_or(m_offered);
    if (saved == m_plan && !m_refused)
        return;
    preview([&](CapacityPlan& plan) {
        plan = saved;
        emit reverted();
    });
}

} // namespace cloudloom
