#pragma once

#include "engine/analysis/metrics.h"
#include "model/base/progress.h"

namespace cloudloom {

constexpr int kMostRankedItems = 30;

/// The right answers to a question: a number, some of a list of choices, or their order.
struct AnswerKey {
    /// Empty if the answer is a number. An algorithm has its English name, so that an answer holds in any language.
    Names choices;
    /// Several, if they tie.
    std::vector<int> rightChoices;
    /// For each choice, how many are better. Those that tie may stand in either order.
    std::vector<int> places;
    double number = 0;
    Unit unit = Unit::Plain;
    double tolerance = 0;

    bool accepts(double answer) const { return std::abs(answer - number) <= (tolerance + 1e-9) * std::abs(number); }
};

/// All that a question may ask about.
const std::vector<Choice>& questionMeasures();
bool isServerMeasure(std::string_view measure);
bool isTaskMeasure(std::string_view measure);

/// A choice as a reader sees it: the name of an algorithm is translated.
std::string choiceLabel(const std::string& choice);

/// The run that a lesson's step shows. Throws InputError, also for a script or a command, which no lesson may start.
RunSettings lessonRun(const Lesson& lesson, const LessonStep& step);

/// Throws InputError for a step that cannot run, or a number of the lesson that is out of its range.
void checkLesson(const Lesson& lesson);

/// Checks the scenario's lesson, and works out the answer to a number, a choice or a rank by running what it asks
/// about. Throws InputError.
AnswerKey answerKeyOf(const std::shared_ptr<const Scenario>& scenario, const Progress& progress, int question = 0);

} // namespace cloudloom
