#pragma once

#include "engine/analysis/objective.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// A plan with its figures.
struct Candidate {
    Plan plan;
    Outcome outcome;
    Score score;
};

} // namespace cloudloom
