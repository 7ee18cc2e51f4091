#pragma once

#include "engine/homework/examiner.h"
#include "model/formats/class_list.h"

namespace cloudloom {

constexpr int kMostHomeworkTasks = 2000;
constexpr int kMostQuestions = 100;

/// A lecturer's scenario with a lesson, as homework for a class.
class Assignment {
public:
    /// Throws InputError if it cannot be set as homework.
    Assignment(Scenario scenario, std::vector<Student> students);

    const Lesson& lesson() const { return *m_scenario->lesson; }
    const std::vector<Student>& students() const { return m_students; }
    double points() const;

    /// With the whole lesson, so it is for the lecturer alone. It depends only on the scenario's numbers, the
    /// variation, the secret and the student's id.
    std::shared_ptr<const Scenario> instanceFor(const Student& student) const;
    /// A question on that instance. Throws InputError, naming the question and the student.
    Examiner examinerFor(const Student& student, int question, const Progress& progress) const;
    /// A script's unseen instances are the same for the whole class.
    Examiner scriptExaminer(int question, const Progress& progress) const;

    /// What is handed out: the instance and the words of the questions. It holds nothing else that marking uses.
    Scenario copyFor(const Student& student, const Progress& progress) const;

private:
    std::shared_ptr<const Scenario> m_scenario;
    std::vector<Student> m_students;
};

/// Whether the window should not run this algorithm on a student's copy. An empty id asks about the built-in ones.
/// It only spares an honest student from seeing the answers: nothing can keep a user from running the program.
bool isClosedTo(const Scenario& scenario, const std::string& algorithm = {});

struct Handouts {
    /// In the order of the class.
    Names files;
    Names warnings;
};

/// Writes each student's copy. Nothing is written if any copy cannot be made, or would replace a file with answers.
/// Throws InputError.
Handouts writeHandouts(const Assignment& assignment, const std::string& folder, Progress& progress);

std::string handoutsSummary(const Handouts& handouts, const std::string& folder);

} // namespace cloudloom
