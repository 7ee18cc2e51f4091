#pragma once

#include "engine/homework/marking.h"

namespace cloudloom {

/// The word for a status in CSV and JSON.
const char* statusKey(ReturnStatus status);
Text statusLabel(ReturnStatus status);

/// A row for each student, for a gradebook.
std::string marksCsv(const Marks& marks);

/// For that student alone: it names no other.
std::string feedbackText(const Marks& marks, const StudentMark& mark);

/// Such as "Marked: 57. Missing: 2. Copied: 1.", and where they were written.
std::string marksSummary(const Marks& marks, const std::string& file, const std::string& feedbackFolder);

/// marks.csv has its feedback in marks-feedback.
std::string feedbackFolderOf(const std::string& marksFile);

/// Writes a text file for each student. Throws InputError.
void writeFeedback(const Marks& marks, const std::string& folder);

} // namespace cloudloom
