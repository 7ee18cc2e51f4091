#include "engine/simulation/world.h"

#include <boost/random/weibull_distribution.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace cloudloom {
namespace {

enum class Purpose { Runtime = 1, Bandwidth, Attempt, Failure, Replication };

/// Steele, Lea and Flood's SplitMix64. Its state is one word, so each draw can afford a stream of its own.
class KeyedRandom {
public:
    // NOLINTNEXTLINE(readability-identifier-naming): Boost.Random asks for this name.
    using result_type = std::uint64_t;

    KeyedRandom(std::uint64_t seed, Purpose purpose, auto... keys) : m_state(seed)
    {
        m_state = (*this)() + static_cast<std::uint64_t>(purpose);
        ((m_state = (*this)() + static_cast<std::uint64_t>(keys)), ...);
        m_state = (*this)();
    }

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

    result_type operator()()
    {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = (m_state ^ (m_state >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    double draw(auto distribution) { return distribution(*this); }

private:
    std::uint64_t m_state;
};

} // namespace

World::World(const Problem& stated, std::uint64_t seed) : m_stated(&stated), m_seed(seed)
{
    if (!stated.uses(Feature::Uncertainty))
        return;
    const Uncertainty& given = stated.scenario().uncertainty;
    if (given.bandwidth.any())
        m_bandwidth.emplace(given.bandwidth);
    const NoiseSampler noise(given.runtime);
    m_factors.resize(stated.taskCount());
    for (int task = 0; task < stated.taskCount(); ++task) {
        KeyedRandom random(seed, Purpose::Runtime, task);
        m_factors[task] = stated.details(task).overrun * (given.runtime.any() ? noise(random) : 1);
    }
}

const Uncertainty& World::uncertainty() const
{
    static const Uncertainty none;
    return m_seed ? m_stated->scenario().uncertainty : none;
}

double World::drawBandwidth(TransferKind kind, int task, int source) const
{
    constexpr double least = 1e-12;
    KeyedRandom random(m_seed.value_or(0), Purpose::Bandwidth, kind, std::int64_t{task} << 32 | source);
    return m_bandwidth ? std::max((*m_bandwidth)(random), least) : 1;
}

bool World::attemptFails(int task, int number) const
{
    return KeyedRandom(m_seed.value_or(0), Purpose::Attempt, task, number).draw(boost::random::uniform_01<double>()) <
           uncertainty().taskFailure;
}

double World::upSeconds(int entry, const Target& member, int number) const
{
    const Failure& failure = uncertainty().failures[entry];
    const double scale = failure.meanTimeBetween / std::tgamma(1 + 1 / failure.shape);
    return KeyedRandom(m_seed.value_or(0), Purpose::Failure, entry, member.index, member.member, number)
        .draw(boost::random::weibull_distribution<double>(failure.shape, scale));
}

std::uint64_t seedOfReplication(std::uint64_t seed, std::int64_t replication)
{
    return replication == 0 ? seed : KeyedRandom(seed, Purpose::Replication, replication)();
}

} // namespace cloudloom
