#pragma once

#include "engine/dispatch/expected_times.h"
#include "model/base/field.h"

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace cloudloom {

/// A dispatcher's situation as a learning agent needs it: numbered actions and arrays, whose sizes never change.
///
/// Its rows are the first waiting tasks. Its columns are the scenario's own VMs and then, if there are types, as many
/// leased VMs as there are rows: the first that would take one of those tasks now. The action row x columns + column
/// starts a task on a VM, and the last action waits for the next event.
class AgentView {
public:
    /// The name and the shape of each array, in the order in which observe() writes them.
    using Layout = std::vector<std::pair<std::string, std::vector<int>>>;

    /// The number of rows.
    static Parameter windowParameter();

    /// The arguments have been resolved with windowParameter(). Throws InputError if the arrays would be too large.
    AgentView(const Beliefs& beliefs, const Arguments& arguments);

    Layout layout() const;
    int observationSize() const;
    int waitingCount() const { return static_cast<int>(m_waiting.size()); }
    int runningCount() const { return m_runningCount; }

    /// It must be told of all events, after the beliefs, and every task must be started through it.
    void update(const Events& events, Cloud& cloud);
    /// Some task can start, and the agent has not chosen to wait.
    bool hasChoice() const { return m_hasChoice; }
    /// By action, 1 if it is allowed. Waiting is allowed only while a task runs or a VM boots, since nothing else is
    /// sure to bring an event.
    std::span<const std::uint8_t> mask() const { return m_mask; }
    /// Returns the start that it made, if any. Throws InputError, and changes nothing, unless the mask allows it.
    std::optional<StartTask> act(std::int64_t action);
    /// For the end of a run, of whose last instant no events tell.
    void clearRunning();
    /// Only after an update.
    void observe(std::span<double> observation) const;

private:
    struct Running {
        double expectedFinish;
        int task;
        Resources demand;
    };

    /// What stays the same while a task waits. It is worked out when an observation first needs it.
    struct Facts {
        Resources demand;
        double estimate;
        /// secondsOn() by the scenario's own VMs. Empty if the task reads datasets, whose copies spread.
        std::vector<double> seconds;
    };

    const Facts& factsOf(int task) const;
    /// Negative if the task does not fit.
    double secondsOn(int task, int vm) const;
    void findChoices();
    void chooseLeasedVms();
    /// When the VM has room, if all that runs there ends as expected and nothing else starts. It holds `held` now.
    double timeOfRoom(const Resources& demand, int vm, Resources held) const;

    const Beliefs& m_beliefs;
    Cloud* m_cloud = nullptr;
    ExpectedTimes m_times;
    int m_rows;
    int m_namedVms = 0;
    int m_columns = 0;

    /// By their place in the queue.
    std::map<int, int> m_waiting;
    /// By task.
    mutable std::unordered_map<int, Facts> m_facts;
    std::vector<double> m_readySince;
    /// By VM, and then by expected finish.
    std::vector<std::vector<Running>> m_running;
    int m_runningCount = 0;

    /// By row and by column. Both may be shorter than the arrays.
    std::vector<int> m_tasks;
    std::vector<int> m_vms;
    std::vector<std::uint8_t> m_mask;
    bool m_hasChoice = false;
};

} // namespace cloudloom
