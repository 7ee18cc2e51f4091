#pragma once

#include "engine/search/context.h"

namespace cloudloom {

struct Rationale;

enum class Family { Baseline, Queue, List, Workflow, Leasing, Placement, Search, Services, Own };

Text familyLabel(Family family);

enum class AlgorithmKind { Planner, Dispatcher, Search };

/// How an algorithm comes by VMs of the types, and by on-demand ones.
enum class Leasing {
    /// It plans over a pool that has, of each type, as many VMs as the workflow is wide.
    Pool,
    /// Over that pool, and spare VMs up to one of each type for every task. It keeps the limits itself.
    AnyNumber,
    /// Over as many VMs of each type as there are tasks, within the limit.
    LargestPool,
    /// A scaling policy leases and releases them around it.
    Scaling,
    /// It boots them itself.
    OwnRules
};

/// All that forms, flags, help and the shared tests know of an algorithm.
struct Algorithm {
    std::string id;
    Text name;
    Family family;
    AlgorithmKind kind;
    /// Two sentences: what it does, and what it suits.
    Text summary;
    /// A citation, which is not translated. Empty for folklore.
    std::string source;
    std::vector<Parameter> parameters;
    /// A policy for services is a dispatcher, whose actions are migrations.
    WorkScope scope = WorkScope::Tasks;
    /// Whether the seed matters.
    bool random = false;
    /// For a dispatcher: it looks at true run times or later arrivals, as every planner and search does.
    bool looksAhead = false;
    /// It seeks the least cost under the run's deadline, whatever the objective.
    bool plansForDeadline = false;
    /// False for a program that declares no kind: it may turn out to be of any.
    bool kindKnown = true;
    /// It runs a script or a command, so nothing starts it unless the user asks.
    bool usersCode = false;
    /// The budget when the user sets no limit. Null for one that evaluates no plans.
    std::int64_t (*defaultEvaluations)(const Arguments&) = nullptr;
    /// Takes its place once the problem is known. Null for a budget that is the same for all.
    std::int64_t (*fittedEvaluations)(const Problem&, const Objective&) = nullptr;
    Leasing leasing = Leasing::Pool;
    /// Why it cannot take a problem. Null if it takes any.
    std::optional<std::string> (*obstacle)(const Problem&) = nullptr;
    Answer (*solve)(Context&) = nullptr;
    /// For the Steps workspace: how a planner goes about its work. Null for one that gives no reasons.
    Rationale (*rationale)(const Context&) = nullptr;
    /// Fits it to its arguments: whether the seed matters, and all that a script declares. Null for one that is fixed.
    void (*adapt)(Algorithm&, const Arguments&) = nullptr;
    /// Set by `adapt`: why it cannot run with those arguments, and the line of the script if one is at fault.
    std::string fault;
    int faultLine = 0;

    /// As it is under these arguments. No code of the user's runs.
    Algorithm with(const Arguments& arguments) const;
    OnDemand onDemand() const
    {
        return leasing == Leasing::Scaling || leasing == Leasing::OwnRules ? OnDemand::ByDispatcher : OnDemand::ByPlan;
    }
    /// It keeps to a time limit.
    bool timed() const { return defaultEvaluations != nullptr || usersCode; }
    /// It scores plans until its budget or its time is spent.
    bool builtInSearch() const { return defaultEvaluations != nullptr && !usersCode; }
    /// It sees true run times and later arrivals. For the user's code, ask the algorithm that `with` gives.
    bool knowsFuture() const { return kind != AlgorithmKind::Dispatcher || looksAhead; }
};

/// A few words on whether it knows the future, for a list of algorithms.
Text foresightLabel(const Algorithm& listed);

/// All but those that run the user's code, in the order of the chooser.
const std::vector<Algorithm>& builtInAlgorithms();
/// For plans made by hand. No list offers it.
Algorithm byHandAlgorithm();

} // namespace cloudloom
