#include "engine/run/episode.h"

#include "engine/algorithms/queue_policy.h"
#include "engine/planning/vm_supply.h"
#include "engine/run/number_argument.h"
#include "engine/simulation/simulation.h"

#include <optional>
#include <stdexcept>

namespace cloudloom {
namespace {

constexpr const char* kActionsKey = "actions";

class RepeatedActions final : public Dispatcher {
public:
    explicit RepeatedActions(const DispatchContext& context)
        : m_view(context.beliefs, context.arguments), m_actions(numbersIn(context.arguments, kActionsKey))
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_view.update(events, cloud);
        while (m_view.hasChoice() && m_taken < m_actions.size())
            m_view.act(m_actions[m_taken++]);
    }

private:
    AgentView m_view;
    std::vector<int> m_actions;
    std::size_t m_taken = 0;
};

} // namespace

Algorithm episodeAlgorithm()
{
    Algorithm algorithm = asQueuePolicy(
        {.id = "episode",
         .name = Text::tr("Episode from Python"),
         .family = Family::Own,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Repeats the choices that an agent made in Python. It is for storing and showing them."),
         .parameters = {AgentView::windowParameter(), numbersParameter(kActionsKey, Text::tr("Actions"))},
         .solve = online<RepeatedActions>});
    std::erase_if(algorithm.parameters, [](const Parameter& parameter) { return parameter.field.key == "pick"; });
    return algorithm;
}

/// One simulation, from choice to choice.
class Episode::Course {
public:
    Course(const Problem& problem, const Eligibility& eligibility, const RunSettings& settings)
        : m_problem(problem),
          m_beliefs(problem, eligibility),
          m_view(m_beliefs, settings.arguments),
          m_simulation(beginSimulation(
              problem.uses(Feature::Uncertainty) ? World(problem, settings.seed) : World(problem), {}, m_unwatched)),
          m_scaler(problem.leases() ? makeScaler(scalingIn(settings.arguments), m_beliefs) : nullptr)
    {
    }

    AgentView& view() { return m_view; }

    /// False if there is none, since the simulation is over.
    bool reachChoice()
    {
        while (!m_view.hasChoice()) {
            const Events* events = nextEvents();
            if (!events)
                return false;
            m_beliefs.learn(*events);
            m_view.update(*events, m_scaler ? m_scaler->cloud() : m_simulation->cloud());
        }
        return true;
    }

    /// Of the terms that grow with time. The others count only at the end.
    double scoreSoFar(const Objective& objective) const
    {
        double score = 0;
        for (const auto& [info, weight] : objective.terms()) {
            if (info->id == "makespan")
                score += weight * m_now;
            else if (info->id == "meanWait")
                score += weight * m_waitedSeconds / m_problem.taskCount();
            else if (info->id == "mean-response")
                score += weight * (m_waitedSeconds + m_ranSeconds) / m_problem.taskCount();
        }
        return score;
    }

    /// Nothing if some task never finished.
    std::optional<double> finalScore(const Objective& objective)
    {
        if (!m_simulation->allFinished())
            return std::nullopt;
        m_view.clearRunning();
        const Schedule schedule = m_simulation->takeSchedule();
        return objective.score(Observation(m_problem, schedule)).value;
    }

private:
    const Events* nextEvents()
    {
        for (;;) {
            if (const Events* news = m_scaler ? m_scaler->nextNews() : nullptr)
                return news;
            const Events* events = m_simulation->advance();
            const double passed = m_simulation->cloud().now() - m_now;
            m_now = m_simulation->cloud().now();
            m_waitedSeconds += passed * m_view.waitingCount();
            m_ranSeconds += passed * m_view.runningCount();
            if (!events || !m_scaler)
                return events;
            m_scaler->hear(*events, m_simulation->cloud());
        }
    }

    const Problem& m_problem;
    Progress m_unwatched;
    Beliefs m_beliefs;
    AgentView m_view;
    std::unique_ptr<Simulation> m_simulation;
    std::unique_ptr<Scaler> m_scaler;
    double m_now = 0;
    /// Over all tasks.
    double m_waitedSeconds = 0;
    double m_ranSeconds = 0;
};

Episode::Episode(RunRequest request, Progress& progress)
    : m_request(std::move(request)),
      m_basis(basisOf(m_request, progress)),
      m_eligibility(std::make_unique<Eligibility>(*m_basis.problem, progress))
{
    m_request.settings = m_basis.settings;
    reset(seed());
}

Episode::~Episode() = default;

const AgentView& Episode::view() const
{
    return m_course->view();
}

void Episode::reset(std::uint64_t seed)
{
    m_request.settings.seed = seed;
    m_actions.clear();
    m_rewarded = 0;
    m_course = std::make_unique<Course>(*m_basis.problem, *m_eligibility, m_request.settings);
    proceed();
}

double Episode::step(std::int64_t action)
{
    if (m_done)
        throw InputError(Text::tr("The episode has ended, so it takes no more actions."));
    m_course->view().act(action);
    m_actions.push_back(static_cast<int>(action));
    proceed();
    const double reward = m_rewarded - m_score;
    m_rewarded = m_score;
    return reward;
}

bool Episode::reachChoice()
{
    for (std::size_t taken = m_actions.size();; taken = 0) {
        try {
            for (; taken < m_actions.size() && m_course->reachChoice(); ++taken)
                m_course->view().act(m_actions[taken]);
            return m_course->reachChoice();
        } catch (const PoolExhausted& exhausted) {
            // No action depends on the size of the pool, so the same ones lead to the same point.
            auto problem = m_basis.problem->withPool(poolWithMoreOf(exhausted.type, *m_basis.problem));
            auto eligibility = std::make_unique<Eligibility>(*problem);
            m_course = std::make_unique<Course>(*problem, *eligibility, m_request.settings);
            m_eligibility = std::move(eligibility);
            m_basis.problem = std::move(problem);
        }
    }
}

void Episode::proceed()
{
    // Whatever is thrown ends it.
    m_done = true;
    if (reachChoice()) {
        m_done = false;
        m_score = m_course->scoreSoFar(m_basis.objective);
    } else if (const std::optional<double> score = m_course->finalScore(m_basis.objective)) {
        m_score = *score;
    } else {
        throw std::runtime_error(execute(request()).error);
    }
}

RunRequest Episode::request() const
{
    if (!m_done)
        throw InputError(Text::tr("The episode has not ended, so it has no result yet."));
    RunRequest request = m_request;
    putNumbers(request.settings.arguments, kActionsKey, m_actions);
    return request;
}

} // namespace cloudloom
