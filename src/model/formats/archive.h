#pragma once

#include "model/formats/input_file.h"

#include <functional>

namespace cloudloom {

/// Takes the bytes out of any zip, tar, xz, bzip2, zstd or gzip around them, and decodes them as inputFromBytes() does.
/// `member` chooses among an archive's files. All happens in memory: links are not followed, and nothing is written.
/// Throws MemberNeeded, or another InputError.
InputFile unpack(InputFile file, const std::string& member, Progress& progress);

/// What file managers add unasked.
bool isHiddenFile(std::string_view name);
/// A README or a licence.
bool isNoticeFile(std::string_view name);

struct PackedFile {
    std::string name;
    /// Seconds since 1970.
    std::int64_t modified = 0;
    /// Good once, while the file is being visited. Throws InputError.
    std::function<std::string()> read;
};

/// Visits each plain file of a zip or a tar, of which no more than `mostBytes` are read. Throws InputError.
void forEachMember(const InputFile& archive, std::size_t mostBytes,
                   const std::function<void(const PackedFile&)>& visit);

} // namespace cloudloom
