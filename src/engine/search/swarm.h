#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/base/random.h"
#include "engine/search/search.h"

namespace cloudloom {

/// A velocity becomes inertia x itself, plus random shares of the pulls to the particle's best and to the swarm's.
struct SwarmSettings {
    int particles;
    double inertia;
    double ownPull;
    double swarmPull;

    /// Clerc's constriction in place of the inertia. It needs pulls that sum to over 4, so weaker ones are scaled
    /// to 4.1.
    SwarmSettings constricted() const;
};

/// Particle swarm optimisation of the VMs of some tasks. A coordinate is rounded to a place in the task's list of VMs.
class Swarm {
public:
    Swarm(const SwarmSettings& settings, const Eligibility& eligibility, Search& search, Random& random);

    /// Spends at most so many evaluations on plans that differ from `base` in these tasks alone.
    /// If the search has a best plan already, that must be `base`, and it is the swarm's best to begin with.
    void fly(const Plan& base, std::span<const int> tasks, std::int64_t evaluations);

private:
    struct Point {
        std::vector<double> position;
        Score score;
    };

    struct Particle {
        std::vector<double> position;
        std::vector<double> velocity;
        Point best;
    };

    double placesOf(int task) const { return static_cast<double>(m_eligibility.vmsOf(task).size()); }
    void scatter(Particle& particle);
    void move(Particle& particle);
    void decode(const Particle& particle, Plan& plan) const;

    SwarmSettings m_settings;
    const Eligibility& m_eligibility;
    Search& m_search;
    Random& m_random;
    std::span<const int> m_tasks;
    Point m_leader;
};

} // namespace cloudloom
