#pragma once

#include "engine/simulation/plan.h"

#include <string>

namespace cloudloom::bench {

/// What a Lua search for the least makespan costs without a host, in processor time.
class PlainLuaSearch {
public:
    /// Runs the script once, and records its random numbers, its plans and their values. Every task must fit every VM.
    PlainLuaSearch(const Problem& problem, std::string script, int evaluations);

    /// Runs it in a bare Lua with Lua's own libraries, no hook and an allocator that only pops a list. math.random and
    /// evaluate give what was recorded, and read nothing.
    double scriptSeconds();
    /// Evaluates the recorded plans, as `ga` does.
    double evaluationSeconds() const;

private:
    friend class BareLua;

    const Problem& m_problem;
    std::string m_script;
    int m_evaluations;
    std::vector<double> m_draws;
    std::vector<Plan> m_plans;
    std::vector<double> m_values;
};

double processorSeconds();

} // namespace cloudloom::bench
