#pragma once

#include "model/formats/class_list.h"
#include "model/formats/returned_files.h"

namespace cloudloom {

enum class ReturnStatus { Marked, Unanswered, Missing, Damaged, Copied };

/// What one student handed in.
struct Submission {
    ReturnStatus status = ReturnStatus::Missing;
    /// The one that counts. Null if it is missing.
    const ReturnedFile* file = nullptr;
    /// For the lecturer: they may name other students.
    Names notes;
};

struct Attribution {
    /// In the order of the class.
    std::vector<Submission> submissions;
    /// About files that belong to nobody.
    Names warnings;
};

/// Decides whose each file is, from three things that a student can change only one by one: its path, the id in it, and
/// its instance. `instances` has the modelDigest() of each student's.
Attribution attribute(const std::vector<ReturnedFile>& files, const std::vector<Student>& students,
                      const Names& instances, int questions);

} // namespace cloudloom
