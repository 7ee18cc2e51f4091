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

/// What the student gives. A rank is a list put in order.
enum class QuestionKind { Number, Choice, Rank, Plan, Script };

/// Only a choice that the lecturer words holds its right answer. The program works out all others.
struct Question {
    QuestionKind kind = QuestionKind::Number;
    std::string text;
    /// A metric; "start", "finish", "vm" or "rank" of `task`; or "shared" or "dedicatedTotal" of the capacity plan.
    std::string measure = "makespan";
    /// Those that are measured or compared. A plan or a script is held against the best of them, or else the optimum.
    Names algorithms;
    std::string task;
    /// Worded by the lecturer. In a student's copy they are the items of any choice or rank.
    Names choices;
    Names right;
    /// The symbol beside a number in a student's copy, which does not name the measure.
    std::string unit;
    double points = 1;
    /// How far a number, a plan or a script may be off for all the points, as a share.
    double tolerance = 0.005;
    /// How far above its reference a plan or a script gets no points, as a share.
    double zeroAt = 0.5;

    /// A script is marked on so many unseen instances: from this generator, or else variations of the scenario.
    int instances = 10;
    std::string generator;
    Names set;
    /// For each instance.
    double seconds = 5;
    /// The script must be a dispatcher.
    bool online = false;

    std::string hint;
    std::string explanation;

    /// The student's: a number, a choice, a rank with an item on each line, a plan, or the text of a script.
    std::string answer;
    /// The student has checked this answer, and it was right.
    bool solved = false;

    /// The kind of a question whose file names none.
    QuestionKind impliedKind() const
    {
        const bool servers = measure == "shared" || measure == "dedicatedTotal";
        return !choices.empty() || measure == "vm" || (algorithms.size() > 1 && !servers) ? QuestionKind::Choice
                                                                                          : QuestionKind::Number;
    }

    bool operator==(const Question&) const = default;
};

/// A guided tour of its scenario, and questions. Any lesson with questions can be set as homework.
struct Lesson {
    std::string title;
    std::vector<LessonStep> steps;
    std::vector<Question> questions;
    /// Of all its runs.
    std::string objective = "makespan";
    double deadline = kAbsent;
    double budget = kAbsent;

    /// As homework: the share by which a student's numbers may differ from the scenario's.
    double variation = 0.3;
    /// Seeds the instances. No student's copy holds it.
    std::string secret;
    /// The window runs built-in algorithms on a student's copy.
    bool allowRuns = false;

    /// Whose copy of an assignment it is. Empty in any other lesson.
    std::string student;
    std::string studentName;
    /// Where the reader was when the file was saved, counting the steps and then the questions from 0.
    int page = 0;

    bool isStudentCopy() const { return !student.empty(); }

    bool operator==(const Lesson&) const = default;
};

} // namespace cloudloom
