#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

/// An experiment that ships with the program.
struct Study {
    std::string id;
    Experiment experiment;
};

const std::vector<Study>& studies();
/// With its name and description in the spoken language.
Experiment translatedStudy(const Study& study);

} // namespace cloudloom
