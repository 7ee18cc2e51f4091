#pragma once

#include "model/result/result.h"

namespace cloudloom {

struct Example {
    std::shared_ptr<const Scenario> scenario;
    /// The run that shows it best.
    RunSettings settings;
    /// The place of its lesson in the course, from 1. 0 if it has none.
    int lesson = 0;
};

/// Those that resources/examples/index.json lists, in its order and in the spoken language. For the window's thread.
const std::vector<Example>& examples();
/// If the scenario stems from an example, a copy in which the texts that are still the example's are translated.
std::shared_ptr<const Scenario> inSpokenLanguage(const std::shared_ptr<const Scenario>& scenario);
/// Those with a lesson, in the order of the course.
std::vector<const Example*> lessons();

/// Puts the texts of a shipped scenario into the spoken language.
void translateProse(Scenario& scenario);

} // namespace cloudloom
