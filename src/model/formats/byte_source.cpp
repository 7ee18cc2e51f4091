#include "model/formats/byte_source.h"

#include "model/base/limits.h"
#include "model/base/text.h"

namespace cloudloom {

void requireWithinInputLimit(const InputFile& file, std::int64_t bytes)
{
    if (bytes > limits::kInputBytes)
        throw file.error(Text::tr("it is past the limit of 2 GiB after decompression."));
}

std::string readWithinLimit(const InputFile& file, const ByteSource& source, std::int64_t expected, Progress& progress)
{
    std::string chunk(std::size_t{1} << 18, '\0');
    std::string text;
    text.reserve(expected);
    const auto readKeeping = [&](std::int64_t most) {
        std::int64_t size = 0;
        while (const std::int64_t count = source.read(chunk)) {
            size += count;
            requireWithinInputLimit(file, size);
            if (size <= most)
                text.append(chunk, 0, count);
            progress.report(0);
        }
        return size;
    };
    // A small file can hide gigabytes, so a long text is measured before it is kept.
    constexpr std::int64_t keptOnTrust = 64 << 20;
    const std::int64_t size = readKeeping(source.rewind ? keptOnTrust : limits::kInputBytes);
    if (size > std::ssize(text)) {
        text.clear();
        text.reserve(size);
        source.rewind();
        readKeeping(limits::kInputBytes);
    }
    return text;
}

} // namespace cloudloom
