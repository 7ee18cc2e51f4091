#include "engine/search/swarm.h"

namespace cloudloom {

SwarmSettings SwarmSettings::constricted() const
{
    const double given = ownPull + swarmPull;
    const double sum = given > 4 ? given : 4.1;
    const double factor = 2 / (sum - 2 + std::sqrt(sum * sum - 4 * sum));
    const double ownShare = given > 0 ? ownPull / given : 0.5;
    return {particles, factor, factor * sum * ownShare, factor * sum * (1 - ownShare)};
}

Swarm::Swarm(const SwarmSettings& settings, const Eligibility& eligibility, Search& search, Random& random)
    : m_settings(settings), m_eligibility(eligibility), m_search(search), m_random(random)
{
}

void Swarm::fly(const Plan& base, std::span<const int> tasks, std::int64_t evaluations)
{
    m_tasks = tasks;
    m_leader = {.score = m_search.best().score};
    for (const int task : tasks) {
        const std::span<const int> vms = m_eligibility.vmsOf(task);
        m_leader.position.push_back(static_cast<double>(std::ranges::lower_bound(vms, base.vmOf[task]) - vms.begin()));
    }
    std::vector<Particle> particles(std::min<std::int64_t>(m_settings.particles, evaluations));
    std::vector<Candidate> candidates;
    while (evaluations > 0 && !m_search.exhausted()) {
        auto count = std::min<std::size_t>(particles.size(), evaluations);
        for (std::size_t i = 0; i < count; ++i) {
            if (i > 0 && m_search.interrupted()) {
                count = i;
                break;
            }
            if (i == candidates.size()) {
                candidates.push_back({base});
                scatter(particles[i]);
            } else {
                move(particles[i]);
            }
            decode(particles[i], candidates[i].plan);
        }
        const int scored = m_search.evaluate(std::span(candidates).first(count));
        evaluations -= scored;
        for (int i = 0; i < scored; ++i) {
            Particle& particle = particles[i];
            if (candidates[i].score.beats(particle.best.score))
                particle.best = {particle.position, candidates[i].score};
            if (particle.best.score.beats(m_leader.score))
                m_leader = particle.best;
        }
        m_search.endStep(std::span(candidates).first(scored));
    }
}

void Swarm::scatter(Particle& particle)
{
    for (const int task : m_tasks) {
        particle.position.push_back(m_random.uniform() * placesOf(task) - 0.5);
        particle.velocity.push_back((m_random.uniform() - 0.5) * placesOf(task));
    }
    particle.best.position = particle.position;
}

void Swarm::move(Particle& particle)
{
    for (std::size_t i = 0; i < m_tasks.size(); ++i) {
        double& position = particle.position[i];
        const double toOwn = m_settings.ownPull * m_random.uniform() * (particle.best.position[i] - position);
        const double toSwarm = m_settings.swarmPull * m_random.uniform() * (m_leader.position[i] - position);
        const double places = placesOf(m_tasks[i]);
        particle.velocity[i] = std::clamp(m_settings.inertia * particle.velocity[i] + toOwn + toSwarm, -places, places);
        // A speed that dies away would end among the subnormal numbers, which are very slow.
        if (std::abs(particle.velocity[i]) < 1e-100)
            particle.velocity[i] = 0;
        position = std::clamp(position + particle.velocity[i], -0.5, places - 0.5);
    }
}

void Swarm::decode(const Particle& particle, Plan& plan) const
{
    for (std::size_t i = 0; i < m_tasks.size(); ++i) {
        const std::span<const int> vms = m_eligibility.vmsOf(m_tasks[i]);
        // Each VM has a stretch of length 1, and the first begins at -0.5.
        const double fromFirst = particle.position[i] + 0.5;
        plan.vmOf[m_tasks[i]] = vms[std::min(static_cast<std::size_t>(fromFirst), vms.size() - 1)];
    }
}

} // namespace cloudloom
