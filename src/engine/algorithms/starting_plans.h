#pragma once

#include "engine/search/context.h"

#include <functional>

namespace cloudloom {

/// The ways to make a first plan that suit the problem's kind and size and the objective, the most promising first.
/// Each gives a plan with an order, or throws Cancelled. They keep a reference to the context.
std::vector<std::function<Plan()>> startingPlans(const Context& context);

} // namespace cloudloom
