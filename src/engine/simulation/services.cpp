#include "engine/simulation/services.h"

namespace cloudloom {

Services::Services(const Problem& problem)
    : m_problem(problem),
      m_hostOf(problem.placement().hostOf()),
      m_moveOf(m_hostOf.size(), kNone),
      m_held(problem.platform().hosts().size())
{
}

std::span<const double> Services::loadsSoFar(int vm) const
{
    const NumberList& load = m_problem.vm(vm).spec->load;
    return load.span().first(std::min(m_step + 1, load.size()));
}

bool Services::canTake(int host, int vm) const
{
    return canMoveTo(*platform().hosts()[host].spec, m_held[host], *m_problem.vm(vm).spec);
}

void Services::hold(int vm, int host)
{
    m_held[host].add(fullSizeOf(*m_problem.vm(vm).spec), 1);
}

void Services::beginStep(int step)
{
    m_step = step;
    // Summed afresh, so that rounding does not build up over the moves of a day.
    std::ranges::fill(m_held, HostLoad());
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        if (m_moveOf[vm] != kNone && m_migrations[m_moveOf[vm]].end <= m_problem.timeOfStep(step))
            m_hostOf[vm] = m_migrations[std::exchange(m_moveOf[vm], kNone)].to;
        if (step >= m_problem.stepsOf(vm)) {
            m_hostOf[vm] = kNone;
            continue;
        }
        hold(vm, m_hostOf[vm]);
        if (m_moveOf[vm] != kNone)
            hold(vm, targetOf(vm));
    }
}

bool Services::migrate(int vm, int host, double now)
{
    if (vm < 0 || vm >= m_problem.vmCount() || host < 0 || host >= std::ssize(m_held))
        throw std::logic_error(Text::tr("The policy named a VM or a host that does not exist."));
    const auto require = [&](bool allowed, Text cause) {
        if (!allowed)
            throw std::logic_error(cause.arg(excerpt(m_problem.vm(vm).id()), now));
    };
    const double start = m_problem.timeOfStep(m_step);
    require(nearlyEqual(now, start),
            Text::tr("The policy moved VM %1 at %2 s, which is not the start of a load step."));
    require(m_hostOf[vm] != kNone, Text::tr("The policy moved VM %1 at %2 s, after its load had ended."));
    require(m_moveOf[vm] == kNone, Text::tr("The policy moved VM %1 at %2 s, while it was still moving."));
    require(m_hostOf[vm] != host, Text::tr("The policy moved VM %1 at %2 s to the host that it was already on."));
    if (!canTake(host, vm))
        return false;
    if (std::ssize(m_migrations) == limits::kMigrations)
        throw std::runtime_error(
            Text::tr("The run has more than %1 migrations, which is the limit.").arg(limits::kMigrations));

    const Scenario& scenario = m_problem.scenario();
    double end = std::min(start + fullSizeOf(*m_problem.vm(vm).spec).ram / scenario.network.migrationBandwidth,
                          m_problem.timeOfStep(m_problem.stepsOf(vm)));
    // One that ends with a step, but for rounding, is over when the next begins.
    if (const double boundary = m_problem.timeOfStep(static_cast<int>(std::lround(end / scenario.loadStep)));
        nearlyEqual(end, boundary))
        end = boundary;
    m_moveOf[vm] = static_cast<int>(m_migrations.size());
    m_migrations.push_back({vm, m_hostOf[vm], host, start, end});
    hold(vm, host);
    return true;
}

void Services::finish(Schedule& schedule)
{
    schedule.leases.clear();
    schedule.placements.clear();
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        const double gone = m_problem.timeOfStep(m_problem.stepsOf(vm));
        schedule.leases.push_back({vm, 0, gone, true});
        schedule.placements.push_back({vm, m_problem.placement().hostOf()[vm], 0, 0, gone});
    }
    schedule.migrations = std::move(m_migrations);
}

} // namespace cloudloom
