#pragma once

#include "model/base/field.h"
#include "model/formats/input_file.h"

namespace cloudloom {

constexpr int kMostStudents = 5000;

struct Student {
    /// As the list spells it: 007 is not 7, and ab is not AB.
    std::string id;
    std::string name;
    /// Names the student's files. It is safe on any system, and no other student's in any letter case.
    std::string fileStem;
};

struct ClassList {
    std::vector<Student> students;
    Names warnings;
};

/// Reads a table with the columns id and name, as gradebooks export it. Both throw InputError.
ClassList readClassList(const InputFile& file);
ClassList readClassList(const std::string& path);

/// In one letter case and one spelling of its accents, as some file systems compare names.
std::string foldedText(const std::string& text);

} // namespace cloudloom
