#include "engine/experiment/execution.h"

#include "engine/base/thread_pool.h"
#include "engine/experiment/records.h"
#include "engine/run/notes.h"
#include "engine/run/runner.h"
#include "model/base/stopwatch.h"
#include "model/problem/check.h"
#include "model/store/store.h"
#include "model/store/trials.h"

#include <future>
#include <list>

namespace cloudloom {
namespace {

constexpr double kQuickSeconds = 0.05;
constexpr std::size_t kMostUnstored = 64;

/// Guesses the work that is left from the runs that have ended.
class Forecast {
public:
    explicit Forecast(const PreparedExperiment& experiment)
    {
        for (const auto& scenario : experiment.scenarios)
            m_tasks.push_back(static_cast<double>(hasServices(*scenario) ? expandedCount(scenario->vms)
                                                                         : expandedCount(scenario->tasks)));
    }

    void expect(Trial trial) { ++m_left[{trial.scenario, trial.variant}]; }

    void ended(Trial trial, double seconds)
    {
        --m_left[{trial.scenario, trial.variant}];
        for (const Cell& cell : fallbacks({trial.scenario, trial.variant})) {
            m_rates[cell].seconds += seconds;
            m_rates[cell].tasks += m_tasks[trial.scenario];
        }
    }

    /// On one core.
    std::optional<double> secondsLeft() const
    {
        if (m_rates.empty())
            return std::nullopt;
        double seconds = 0;
        for (const auto& [cell, left] : m_left) {
            const auto known = fallbacks(cell);
            const Rate& rate = m_rates.at(*std::ranges::find_if(known, [&](Cell c) { return m_rates.contains(c); }));
            seconds += left * m_tasks[cell.first] * rate.seconds / rate.tasks;
        }
        return seconds;
    }

private:
    using Cell = std::pair<int, int>;
    struct Rate {
        double seconds = 0;
        double tasks = 0;
    };

    /// The cell itself, its algorithm on any scenario, and any run at all.
    static std::array<Cell, 3> fallbacks(Cell cell) { return {cell, {kNone, cell.second}, {kNone, kNone}}; }

    /// Of each scenario; its VMs, if they are services.
    std::vector<double> m_tasks;
    std::map<Cell, int> m_left;
    std::map<Cell, Rate> m_rates;
};

/// An algorithm that cannot take a scenario fails there, and the experiment goes on.
Result attempt(const RunRequest& request, RunMonitor& monitor)
{
    try {
        return execute(request, monitor);
    } catch (const InputError& error) {
        return {.status = RunStatus::Failed,
                .error = error.what(),
                .scenarioName = request.scenario->name,
                .createdAt = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
                .settings = request.settings,
                .problem = checkScenario(request.scenario).require()};
    }
}

class Campaign {
public:
    Campaign(const PreparedExperiment& experiment, const ExecutionOptions& options)
        : m_experiment(experiment),
          m_design(*experiment.design),
          m_options(options),
          m_store(options.database),
          m_forecast(experiment)
    {
        TrialStore store(options.database);
        recordExperiment(store, m_design);
        m_fresh = loadResults(store, experiment.design).runs;
        for (const Trial trial : m_design.trials(options.shard)) {
            ++m_status.total;
            if (const auto stored = m_fresh.find(trial); stored == m_fresh.end() || stored->second.failed) {
                m_pending.push_back(trial);
                m_forecast.expect(trial);
            }
        }
        m_status.done = m_status.resumed = m_status.total - std::ssize(m_pending);
    }

    ExperimentStatus run(const Progress& stop, const ExperimentWatcher& watcher)
    {
        const int cores = threadsOrAllCores(m_options.threads);
        const int workers =
            stop.cancelled() ? 0 : static_cast<int>(std::min<std::int64_t>(cores, std::ssize(m_pending)));
        report(watcher);
        std::vector<std::promise<void>> ends(workers);
        ThreadPool().forEach(1 + workers, 1 + workers, [&](int index, int) {
            if (index == 0) {
                watch(ends, stop, watcher);
                return;
            }
            try {
                work(cores / workers);
                ends[index - 1].set_value();
            } catch (...) {
                ends[index - 1].set_exception(std::current_exception());
            }
        });
        return report(watcher);
    }

private:
    struct Active {
        Stopwatch clock;
        RunMonitor monitor;
    };

    void halt()
    {
        const std::scoped_lock lock(m_mutex);
        m_next = m_pending.size();
        for (Active& active : m_active)
            active.monitor.stop();
    }

    void work(int threads)
    try {
        Store store(m_options.database);
        std::unique_lock lock(m_mutex);
        while (m_next < m_pending.size()) {
            const Trial trial = m_pending[m_next++];
            const auto active = m_active.emplace(m_active.end());
            lock.unlock();
            RunRequest request{m_experiment.scenarios[trial.scenario], m_experiment.settingsOf(trial), threads};
            request.commandAllowed = m_experiment.commandsAllowed;
            Result result = attempt(request, active->monitor);
            // Whatever its status says, a run that was told to stop may have been cut short.
            if (active->monitor.progress.cancelled())
                return;
            addInputNotes(result, m_design.cases[trial.scenario].caveats);
            result.programVersion = m_design.variants[trial.variant].version;
            const double seconds = active->clock.seconds();
            lock.lock();
            m_unstored.emplace_back(trial, std::move(result));
            // Quick runs would spend their time waiting for the disk, so they are stored together.
            if (seconds > kQuickSeconds || m_unstored.size() >= kMostUnstored) {
                lock.unlock();
                storeEnded(store);
                lock.lock();
            }
            m_forecast.ended(trial, active->clock.seconds());
            m_active.erase(active);
        }
    } catch (...) {
        halt();
        throw;
    }

    /// On the caller's thread, until every worker has ended.
    void watch(std::vector<std::promise<void>>& ends, const Progress& stop, const ExperimentWatcher& watcher)
    try {
        for (std::promise<void>& end : ends) {
            std::future<void> ended = end.get_future();
            while (ended.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
                if (stop.cancelled())
                    halt();
                storeEnded(m_store);
                report(watcher);
            }
            ended.get();
        }
        storeEnded(m_store);
    } catch (...) {
        halt();
        throw;
    }

    void storeEnded(Store& store)
    {
        std::unique_lock lock(m_mutex);
        auto ended = std::exchange(m_unstored, {});
        lock.unlock();
        if (ended.empty())
            return;
        std::vector<Store::NewRun> runs;
        runs.reserve(ended.size());
        for (const auto& [trial, result] : ended)
            runs.push_back({&result, m_design.keyOf(trial)});
        const std::vector<std::int64_t> ids = store.addAll(runs);
        lock.lock();
        for (std::size_t index = 0; index < ids.size(); ++index) {
            auto& [trial, result] = ended[index];
            result.id = ids[index];
            m_fresh[trial] = RunFigures(result, m_design.paretoSearch);
            ++m_status.done;
        }
    }

    ExperimentStatus report(const ExperimentWatcher& watcher)
    {
        std::unique_lock lock(m_mutex);
        ExperimentStatus status = m_status;
        if (auto seconds = m_forecast.secondsLeft()) {
            for (const Active& active : m_active)
                *seconds -= active.clock.seconds();
            status.secondsLeft =
                std::max(*seconds, 0.0) / static_cast<double>(std::max<std::size_t>(m_active.size(), 1));
        }
        TrialFigures fresh = std::exchange(m_fresh, {});
        lock.unlock();
        watcher(status, std::move(fresh));
        return status;
    }

    const PreparedExperiment& m_experiment;
    const Design& m_design;
    const ExecutionOptions& m_options;
    /// For the thread that watches.
    Store m_store;
    std::vector<Trial> m_pending;

    std::mutex m_mutex;
    std::size_t m_next = 0;
    std::list<Active> m_active;
    std::vector<std::pair<Trial, Result>> m_unstored;
    Forecast m_forecast;
    ExperimentStatus m_status;
    TrialFigures m_fresh;
};

} // namespace

std::string ExperimentStatus::text() const
{
    if (!secondsLeft)
        return Text::tr("%1 of %2 runs").arg(done, total);
    const auto [unit, form] = *secondsLeft < 90     ? std::pair(1, Text::tr("%1 s"))
                              : *secondsLeft < 7200 ? std::pair(60, Text::tr("%1 min"))
                                                    : std::pair(3600, Text::tr("%1 h"));
    return Text::tr("%1 of %2 runs, about %3 left")
        .arg(done, total, form.arg(std::max(1.0, std::round(*secondsLeft / unit))));
}

ExperimentStatus runExperiment(const PreparedExperiment& experiment, const ExecutionOptions& options,
                               const Progress& stop, const ExperimentWatcher& watcher)
{
    return Campaign(experiment, options).run(stop, watcher);
}

} // namespace cloudloom
