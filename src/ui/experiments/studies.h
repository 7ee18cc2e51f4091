#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

/// An experiment that ships with the program.
struct Study {
    std::string id;
    Experiment experiment;
};

const std::vector<Study>& studies();

} // namespace cloudloom
