#pragma once

#include "model/result/capacity_answer.h"

namespace cloudloom {

/// What is wrong with a plan.
struct PlanFault {
    /// The class at fault, or -1.
    int jobClass;
    /// The key of the field, if there is one.
    std::string field;
    /// Whole sentences that name the class, the field and the cause.
    std::string message;
};

/// The first fault, if there is any. Everything else in this folder takes a plan without one.
std::optional<PlanFault> findFault(const CapacityPlan& plan);

double totalRate(const CapacityPlan& plan);
Sizing sizeServers(const CapacityPlan& plan);

/// A share for a message, cut short, so that one below 1 never reads as more than it is.
double roundedDown(double share);

} // namespace cloudloom
