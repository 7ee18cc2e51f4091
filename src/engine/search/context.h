#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/simulation/plan.h"
#include "model/base/progress.h"
#include "model/result/result.h"

#include <functional>

namespace cloudloom {

class Journal;
class Objective;
class Random;
class Search;

/// What an algorithm works with. It outlives the Answer.
struct Context {
    const Problem& problem;
    const Eligibility& eligibility;
    const Arguments& arguments;
    const Objective& objective;
    Search& search;
    Random& random;
    /// Planners report to it often, which is how they are stopped. A built-in search gets its Search's.
    Progress& progress;
    /// Null unless somebody wants to know how it decides.
    Journal* journal = nullptr;
    /// What becomes of a plan when a VM goes down.
    Recovery recovery = Recovery::Move;

    double number(const std::string& key) const { return std::get<double>(arguments.at(key)); }
    int whole(const std::string& key) const { return static_cast<int>(number(key)); }
    bool flag(const std::string& key) const { return std::get<bool>(arguments.at(key)); }
    const std::string& choice(const std::string& key) const { return std::get<std::string>(arguments.at(key)); }
};

struct Proposal {
    Plan plan;
    /// Tells it from the other proposals.
    std::string label;
};

/// Either plans, with the answer first, or a dispatcher.
struct Answer {
    Answer(Plan plan) : proposals{{std::move(plan)}} {}
    Answer(std::vector<Proposal> plans) : proposals(std::move(plans)) {}
    template <std::derived_from<Dispatcher> Kind>
    Answer(std::unique_ptr<Kind> rule) : dispatcher(std::move(rule))
    {
    }

    std::vector<Proposal> proposals;
    std::unique_ptr<Dispatcher> dispatcher;
    std::vector<std::string> notes;
    /// For the user's code: tells it what came of the answer, and returns further notes. May be empty. The dispatcher
    /// must still exist, and VMs have the numbers of the Context's problem.
    std::function<std::vector<std::string>(const Solution&)> onResult;
};

} // namespace cloudloom
