#include "engine/run/replications.h"

#include "engine/algorithms/queue_policy.h"
#include "engine/base/random.h"
#include "engine/base/summary.h"
#include "engine/recovery/plan_runner.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace cloudloom {
namespace {

/// One thread's means to live through a draw.
class Replicator {
public:
    Replicator(const Replicated& what, const Progress& stop) : m_what(what), m_problem(what.problem), m_monitor(stop)
    {
        if (what.plan)
            m_runner.emplace(*m_problem, *what.plan, what.settings.recovery);
    }

    /// The objective's value, and then the metrics.
    void measure(std::uint64_t seed, std::span<double> figures)
    {
        const Schedule& schedule = m_runner ? m_runner->drawn(seed, m_monitor.progress) : dispatch(seed);
        const Observation observation(m_runner ? m_runner->problem() : *m_problem, schedule, m_monitor.progress);
        figures.front() = valueOf(observation);
        auto figure = figures.begin();
        for (const MetricInfo& info : metricInfos()) {
            if (covers(info.scope, m_problem->hasServices()))
                *++figure = info.measure(observation);
        }
    }

private:
    const Schedule& dispatch(std::uint64_t seed)
    {
        for (;;) {
            if (!m_eligibility)
                m_eligibility.emplace(*m_problem, m_monitor.progress);
            Search search(*m_problem, m_what.objective, {}, m_monitor);
            Random random(seed, Random::Stream::Search);
            Context context{*m_problem, *m_eligibility, m_what.settings.arguments, m_what.objective,
                            search,     random,         m_monitor.progress};
            try {
                Answer answer = m_what.algorithm.solve(context);
                answer.dispatcher = withScaling(std::move(answer.dispatcher), m_what.algorithm, context);
                *m_schedule = simulate(World(*m_problem, seed), *answer.dispatcher, m_monitor.progress);
                if (answer.onResult)
                    answer.onResult(solution());
                return *m_schedule;
            } catch (const PoolExhausted& exhausted) {
                m_problem = m_problem->withPool(poolWithMoreOf(exhausted.type, *m_problem), m_monitor.progress);
                m_eligibility.reset();
            }
        }
    }

    Solution solution() const
    {
        const Observation observation(*m_problem, *m_schedule, m_monitor.progress);
        return {.value = valueOf(observation), .metrics = cloudloom::measure(observation), .schedule = m_schedule};
    }

    double valueOf(const Observation& observation) const
    {
        return m_what.objective.valueOf(m_what.objective.score(observation).value);
    }

    const Replicated& m_what;
    std::shared_ptr<const Problem> m_problem;
    RunMonitor m_monitor;
    std::optional<PlanRunner> m_runner;
    std::optional<Eligibility> m_eligibility;
    std::shared_ptr<Schedule> m_schedule = std::make_shared<Schedule>();
};

} // namespace

std::unique_ptr<Dispatcher> withScaling(std::unique_ptr<Dispatcher> dispatcher, const Algorithm& algorithm,
                                        const Context& context)
{
    if (!dispatcher)
        throw std::logic_error(Text::tr("The algorithm dispatched in one replication, and planned in another."));
    if (algorithm.leasing != Leasing::Scaling || !context.problem.leases())
        return dispatcher;
    return scaled(std::move(dispatcher), algorithm.usersCode ? ScalingPolicy() : scalingIn(context.arguments),
                  {context.problem, context.eligibility});
}

Replications replicate(const Replicated& what, const Solution& first, int threads, RunMonitor& monitor)
{
    Names ids{"value"};
    std::vector<double> figures{first.value};
    for (const Metric& metric : first.metrics) {
        ids.push_back(metric.id);
        figures.push_back(metric.value);
    }
    const std::size_t width = ids.size();
    const auto makespan = std::ranges::find(ids, "makespan") - ids.begin();
    const auto cost = std::ranges::find(ids, "cost") - ids.begin();

    Replications replications;
    const auto publishUpTo = [&](int count) {
        const std::size_t before = replications.draws.size();
        for (auto draw = static_cast<std::ptrdiff_t>(before); draw < count; ++draw)
            replications.draws.push_back({figures[draw * width + makespan], figures[draw * width + cost]});
        monitor.append(std::span(replications.draws).subspan(before));
        monitor.progress.set(static_cast<double>(count) / what.settings.replications);
    };
    publishUpTo(1);

    ThreadPool pool;
    std::vector<std::unique_ptr<Replicator>> replicators(threads);
    try {
        // Batches grow, so that a watcher sees slow draws early, and quick ones pay little for being seen.
        for (int done = 1; done < what.settings.replications;) {
            const int batch = std::min(std::clamp(done / 8, threads, 256 * threads), what.settings.replications - done);
            figures.resize((done + batch) * width);
            pool.forEach(batch, threads, [&](int index, int thread) {
                if (!replicators[thread])
                    replicators[thread] = std::make_unique<Replicator>(what, monitor.progress);
                replicators[thread]->measure(seedOfReplication(what.settings.seed, done + index),
                                             std::span(figures).subspan((done + index) * width, width));
            });
            done += batch;
            publishUpTo(done);
        }
    } catch (const Cancelled&) {
        figures.resize(replications.draws.size() * width);
    }

    std::vector<double> values(replications.draws.size());
    for (std::size_t column = 0; column < width; ++column) {
        for (std::size_t draw = 0; draw < values.size(); ++draw)
            values[draw] = figures[draw * width + column];
        std::ranges::sort(values);
        const Summary summary = summarise(values);
        replications.spreads.push_back(
            {ids[column], summary.mean, summary.sd, summary.ciLow, summary.ciHigh, quantileOf(values, 0.95)});
    }
    return replications;
}

} // namespace cloudloom
