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
/// The shipped study of cost under a deadline, on this scenario alone. One that leases no VMs gets the study's types.
Experiment deadlineStudyOf(const std::shared_ptr<const Scenario>& scenario);

} // namespace cloudloom
