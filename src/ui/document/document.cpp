#include "ui/document/document.h"

namespace cloudloom {
namespace {

/// Its check takes a few milliseconds at most.
bool isSmall(const Scenario& scenario)
{
    constexpr int most = 3000;
    std::int64_t objects = expandedCount(scenario.tasks) + expandedCount(scenario.vms) + std::ssize(scenario.edges);
    for (const Datacenter& datacenter : scenario.datacenters)
        objects += expandedCount(datacenter.hosts);
    return objects <= most;
}

} // namespace

Document::Document(QObject* parent) : QObject(parent), m_scenario(std::make_shared<Scenario>())
{
    check();
}

void Document::replace(std::shared_ptr<const Scenario> scenario, const Origin& origin)
{
    m_scenario = std::move(scenario);
    m_origin = origin;
    check();
    selectTask({});
    emit replaced();
    emit changed();
    emit checkedChanged();
}

void Document::selectTask(const std::string& id)
{
    if (id != m_selectedTask) {
        m_selectedTask = id;
        emit selectedTaskChanged();
    }
}

void Document::check()
{
    const auto work = [scenario = m_scenario] {
        return std::make_shared<const CheckedScenario>(checkScenario(scenario));
    };
    m_checking.cancel();
    m_checked = isSmall(*m_scenario) ? work() : nullptr;
    if (m_checked)
        return;
    m_checking.start([work](Progress&) { return work(); },
                     [this](std::shared_ptr<const CheckedScenario> checked) {
                         m_checked = std::move(checked);
                         emit checkedChanged();
                     });
}

} // namespace cloudloom
