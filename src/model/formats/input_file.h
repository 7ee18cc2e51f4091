#pragma once

#include "model/base/progress.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cloudloom {

struct InputFile {
    /// As it appears in messages. A file in an archive is "archive.zip/file".
    std::string name;
    /// Decompressed. Text that had a byte-order mark is UTF-8 here, without the mark.
    std::string text;
    bool hadByteOrderMark = false;
    /// It was compressed or in an archive, and so cannot be saved in place.
    bool packed = false;
    /// In place of the text, if it is a folder that is read as a whole: its files, in the byte order of their names.
    std::vector<InputFile> parts;

    InputError error(const std::string& cause) const;
    InputError error(std::int64_t line, const std::string& cause) const;
    /// The name without its folder and its endings.
    std::string stem() const;
};

/// The archive holds several files, and none of them was chosen.
class MemberNeeded : public InputError {
public:
    MemberNeeded(const InputError& error, std::vector<std::string> names) : InputError(error), members(std::move(names))
    {
    }

    std::vector<std::string> members;
};

/// Reads a file whole: plain, compressed, or the only file of an archive, or its `member`. A day of PlanetLab,
/// in a folder or an archive, comes as `parts`.
/// Throws InputError if it cannot, or if the file is past the limit.
InputFile readInputFile(const std::string& path, Progress& progress, const std::string& member = {});
/// For a kind of file that is small, plain or gzip. Nothing if it has more bytes than `most`, and the rest is not read.
std::optional<InputFile> readSmallFile(const std::string& path, int most);

/// Text that is in memory already, such as pasted cells.
InputFile inputFromBytes(std::string name, std::string bytes);

/// Walks through text with any kind of line end.
class LineReader {
public:
    explicit LineReader(std::string_view text) : m_text(text) {}

    bool next();
    std::string_view line() const { return m_line; }
    std::int64_t number() const { return m_number; }
    double fractionRead() const { return static_cast<double>(m_position) / static_cast<double>(m_text.size() + 1); }

private:
    std::string_view m_text;
    std::string_view m_line;
    std::size_t m_position = 0;
    std::int64_t m_number = 0;
};

} // namespace cloudloom
