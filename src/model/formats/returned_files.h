#pragma once

#include "model/base/field.h"
#include "model/formats/input_file.h"

namespace cloudloom {

constexpr int kLongestReturnedFile = 8 << 20;

/// What marking takes from a file that a student handed in. Nothing in it is to be trusted.
struct ReturnedFile {
    /// Within the folder or the archive.
    std::string path;
    /// Seconds since 1970.
    std::int64_t modified = 0;
    /// Why it cannot be read. Empty if it can.
    std::string damage;
    /// The id that it carries.
    std::string student;
    /// By the place of the question.
    Names answers;
    /// The modelDigest() of its scenario, which tells whose instance it is. Empty if only the answers can be read.
    std::string instance;

    bool answered() const
    {
        return std::ranges::any_of(answers, [](const std::string& answer) { return !trimmed(answer).empty(); });
    }
};

struct ReturnedFiles {
    /// In the order of their paths.
    std::vector<ReturnedFile> files;
    /// The paths of those that are no scenario by name or by content, such as a report in PDF.
    Names others;
};

ReturnedFile readReturnedFile(const std::string& path, std::string bytes);

/// All of a folder and its subfolders, or of an archive, and of the zips in either. No link is followed.
/// Throws InputError only if the whole cannot be read.
ReturnedFiles readReturnedFiles(const std::string& path, Progress& progress);

} // namespace cloudloom
