#pragma once

#include "engine/analysis/metrics.h"
#include "model/base/progress.h"

namespace cloudloom {

/// The right answers to a lesson's question: a number, or some of a list of choices.
struct AnswerKey {
    /// Empty if the answer is a number.
    Names choices;
    /// Several, if they tie.
    std::vector<int> rightChoices;
    double number = 0;
    Unit unit = Unit::Plain;
    double tolerance = 0;

    bool accepts(double answer) const { return std::abs(answer - number) <= (tolerance + 1e-9) * std::abs(number); }
};

/// The run that a lesson's step shows. Throws InputError, also for a script or a command, which no lesson may start.
RunSettings lessonRun(const Lesson& lesson, const LessonStep& step);

/// Checks the scenario's lesson, and works the answer out by running what it asks about. Throws InputError.
AnswerKey answerKeyOf(const std::shared_ptr<const Scenario>& scenario, const Progress& progress);

} // namespace cloudloom
