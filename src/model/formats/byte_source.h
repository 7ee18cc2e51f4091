#pragma once

#include "model/formats/input_file.h"

#include <functional>

namespace cloudloom {

/// Bytes that may come out of a decompressor, so that their number is not known beforehand.
struct ByteSource {
    /// Fills the start of the chunk, and gives the count: 0 at the end.
    std::function<std::int64_t(std::string& chunk)> read;
    /// Empty if the bytes can be read only once, or are not compressed.
    std::function<void()> rewind;
};

void requireWithinInputLimit(const InputFile& file, std::int64_t bytes);

/// All the bytes. Throws InputError if they are past the limit.
std::string readWithinLimit(const InputFile& file, const ByteSource& source, std::int64_t expected, Progress& progress);

} // namespace cloudloom
