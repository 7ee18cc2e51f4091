#include "ui/hosts/shown_services.h"

namespace cloudloom {

ShownServices::ShownServices(ShownRun& run, QObject* parent) : QObject(parent), m_run(run)
{
    connect(&run, &ShownRun::solutionChanged, this, &ShownServices::prepare);
}

void ShownServices::prepare()
{
    m_preparing.cancel();
    show(nullptr);
    if (!m_run.solution() || !m_run.problem()->hasServices())
        return;
    m_preparing.startUnless(
        m_run.isSmall(),
        [problem = m_run.problem(), schedule = m_run.schedule()](Progress& progress) {
            return std::make_shared<const HostTimeline>(problem, schedule, progress);
        },
        [this](std::shared_ptr<const HostTimeline> timeline) { show(std::move(timeline)); });
}

void ShownServices::show(std::shared_ptr<const HostTimeline> timeline)
{
    m_timeline = std::move(timeline);
    m_followedVm = m_timeline ? findService(m_timeline->problem(), m_followedId) : kNone;
    emit timelineChanged();
    emit followedChanged();
}

void ShownServices::follow(int vm)
{
    m_followedId = vm == kNone ? std::string() : m_timeline->problem().vm(vm).id();
    if (std::exchange(m_followedVm, vm) != vm)
        emit followedChanged();
}

void ShownServices::takeOver(const std::any& state)
{
    m_followedId = std::any_cast<const std::string&>(state);
    show(m_timeline);
}

} // namespace cloudloom
