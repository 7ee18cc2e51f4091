#pragma once

#include "engine/dispatch/beliefs.h"
#include "engine/scripting/script_watch.h"

#include <nlohmann/json.hpp>

namespace cloudloom {

/// What passes between a run and the user's code. One from the code may be nested to any depth, so it is never copied.
using ScriptValue = nlohmann::json;

/// Null past the end of the list.
const ScriptValue& argumentAt(const ScriptValue& arguments, std::size_t position);

/// Translates between a problem's indexes and a script's values. Readers throw ScriptError with the cause.
class ScriptTerms {
public:
    /// `first` is the number of the first task, VM and dataset: 1 in Lua and 0 elsewhere.
    ScriptTerms(const Context& context, int first);

    const Problem& problem() const { return m_problem; }

    int task(const ScriptValue& value) const { return index(value, m_problem.taskCount(), kNoTask); }
    int vm(const ScriptValue& value) const { return index(value, m_problem.vmCount(), kNoVm); }
    int dataset(const ScriptValue& value) const;
    int host(const ScriptValue& value) const;
    int datacenter(const ScriptValue& value) const;
    /// One that the task fits.
    int vmFor(int task, const ScriptValue& value) const;
    static double amount(const ScriptValue& value);
    /// A time or a duration.
    static double seconds(const ScriptValue& value);
    /// A list of VMs by task, or such a list as "vms" beside an "order".
    Plan plan(const ScriptValue& value);
    /// For a plan with a VM for each task, and no number out of range: checks the rest, and gives it the usual order if
    /// it has none.
    void complete(Plan& plan);
    /// A number for each task.
    std::vector<double> amounts(const ScriptValue& value) const;

    int number(int index) const { return index + m_first; }
    ScriptValue numbers(std::span<const int> indexes) const;
    ScriptValue describe(const Plan& plan) const;
    static ScriptValue describe(const Metrics& metrics);
    /// What every kind is given: the declared parameters, the objective and its constraints.
    ScriptValue describeSettings() const;
    /// The hosts and the datacenters.
    ScriptValue describePlatform() const;
    /// All but the tasks.
    ScriptValue describeRun(AlgorithmKind kind);
    /// As a planner or a search sees it.
    ScriptValue describeTask(int task);
    /// As a dispatcher sees it.
    ScriptValue describeReadyTask(int task, const Beliefs& beliefs) const;
    ScriptValue describeResult(const Solution& solution) const;
    /// The function of that name, which every kind has.
    ScriptValue watts(const ScriptValue& arguments) const;

    /// For a message.
    std::string taskName(int task) const { return excerpt(m_problem.taskId(task)); }
    std::string vmName(int vm) const { return excerpt(m_problem.vm(vm).id()); }
    static std::string shown(const ScriptValue& value);

private:
    static constexpr Text kNoTask = Text::tr("%1 is not the number of a task. They go from %2 to %3.");
    static constexpr Text kNoVm = Text::tr("%1 is not the number of a VM. They go from %2 to %3.");

    int index(const ScriptValue& value, int count, Text refusal) const;
    void checkFit(int task, int vm) const;
    TaskOrder order(const ScriptValue& value) const;
    void checkOrder(std::span<const int> order) const;
    const TaskOrder& usualOrder();
    ScriptValue describeHost(int host) const;
    ScriptValue describeVm(int vm) const;
    ScriptValue describeNeeds(int task) const;

    const Context& m_context;
    const Problem& m_problem;
    int m_first;
    bool m_allFit;
    TaskOrder m_usualOrder;
    std::vector<double> m_ranks;
};

} // namespace cloudloom
