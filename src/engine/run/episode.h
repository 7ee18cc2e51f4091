#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/dispatch/agent_view.h"
#include "engine/run/basis.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace cloudloom {

/// The unlisted dispatcher that repeats an episode's actions. Its other parameters are those of the episode.
Algorithm episodeAlgorithm();

/// One run of a dispatcher, whose caller makes each choice. Time passes by itself until there is one to make.
class Episode {
public:
    /// The request names episodeAlgorithm(). Throws InputError or Cancelled, and what step() throws.
    Episode(RunRequest request, Progress& progress);
    ~Episode();

    /// Begins again, in the world of this seed.
    void reset(std::uint64_t seed);
    std::uint64_t seed() const { return m_request.settings.seed; }
    bool done() const { return m_done; }
    const AgentView& view() const;
    const Problem& problem() const { return *m_basis.problem; }
    const Objective& objective() const { return m_basis.objective; }

    /// Returns the reward. An episode's rewards add up to minus the objective's score.
    /// Throws InputError, and changes nothing, for an action that is not allowed. Throws std::runtime_error, and ends
    /// the episode, if the run cannot finish.
    double step(std::int64_t action);

    /// The run that makes the same choices. Throws InputError before the end.
    RunRequest request() const;

private:
    class Course;

    /// False if the simulation is over.
    bool reachChoice();
    /// Up to the next choice or the end, and brings the score up to date.
    void proceed();

    RunRequest m_request;
    RunBasis m_basis;
    std::unique_ptr<Eligibility> m_eligibility;
    std::unique_ptr<Course> m_course;
    std::vector<int> m_actions;
    bool m_done = false;
    /// What the score has come to, and how much of that has been handed out as rewards.
    double m_score = 0;
    double m_rewarded = 0;
};

} // namespace cloudloom
