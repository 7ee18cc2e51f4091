#pragma once

#include "model/base/field.h"

namespace cloudloom {

/// A workspace of the window.
enum class LessonView { Schedule, Steps, Hand, Workload, Infrastructure, Capacity };

struct LessonStep {
    std::string text;
    /// What "Show me" runs first, with these NAME=VALUE parameters. Empty runs nothing.
    std::string algorithm;
    Names set;
    LessonView view = LessonView::Schedule;
    /// In place of the lesson's.
    double deadline = kAbsent;

    bool operator==(const LessonStep&) const = default;
};

/// A guided tour of its scenario, and a question. It holds no answer: the program works that out.
struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
    std::string question;
    /// A metric; "start", "finish" or "vm" of `task`; or "shared" or "dedicatedTotal" of the capacity plan.
    std::string measure = "makespan";
    /// With one, the answer is its measure. With several, it is the one that does best.
    Names algorithms;
    std::string task;
    /// How far a number may be off, as a share of the answer.
    double tolerance = 0.005;
    std::string hint;
    std::string explanation;
    /// Of all its runs.
    std::string objective = "makespan";
    double deadline = kAbsent;
    double budget = kAbsent;

    bool operator==(const Lesson&) const = default;
};

} // namespace cloudloom
