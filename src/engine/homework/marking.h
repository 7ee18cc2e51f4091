#pragma once

#include "engine/homework/assignment.h"
#include "engine/homework/attribution.h"

namespace cloudloom {

struct QuestionMark {
    double points = 0;
    std::string answer;
    Grade grade;
    /// Empty unless the student's file was marked.
    std::string solution;
};

struct StudentMark {
    Student student;
    ReturnStatus status = ReturnStatus::Missing;
    std::string file;
    /// For the lecturer: they may name other students.
    Names notes;
    double points = 0;
    std::vector<QuestionMark> questions;
};

struct Marks {
    Lesson lesson;
    double of = 0;
    /// In the order of the class.
    std::vector<StudentMark> students;
    Names warnings;
};

/// Makes each student's instance again, and takes nothing from the files but the answers. Throws InputError for a
/// fault of the assignment, and never for one of a file.
Marks markHomework(const Assignment& assignment, const ReturnedFiles& returned, Progress& progress);

} // namespace cloudloom
