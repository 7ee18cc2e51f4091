#pragma once

#include "model/formats/input_file.h"

namespace cloudloom {

/// Takes the bytes out of any zip, tar, xz, bzip2, zstd or gzip around them, and decodes them as inputFromBytes() does.
/// `member` chooses among an archive's files. All happens in memory: links are not followed, and nothing is written.
/// Throws MemberNeeded, or another InputError.
InputFile unpack(InputFile file, const std::string& member, Progress& progress);

/// What file managers add unasked.
bool isHiddenFile(std::string_view name);
/// A README or a licence.
bool isNoticeFile(std::string_view name);

} // namespace cloudloom
