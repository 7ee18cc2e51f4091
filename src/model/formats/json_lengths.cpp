#include "model/formats/json_lengths.h"

#include "model/base/limits.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace cloudloom {
namespace {

/// The position of the quotation mark that closes the one at `at`, or a position past the text.
std::size_t endOfString(std::string_view text, std::size_t at)
{
    for (++at; at < text.size() && text[at] != '"'; ++at)
        at += text[at] == '\\';
    return at;
}

} // namespace

std::map<std::string, std::int64_t> longJsonLists(std::string_view text, std::int64_t most)
{
    struct Level {
        /// The last string before it opened.
        std::string_view key;
        std::int64_t entries = 1;
    };
    std::map<std::string, std::int64_t> lengths;
    if (std::ranges::count(text, ',') < most)
        return lengths;
    std::vector<Level> open;
    std::string_view key;
    for (std::size_t at = 0; at < text.size() && std::ssize(open) <= limits::kNesting; ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = std::exchange(at, endOfString(text, at)) + 1;
            key = text.substr(first, at - first);
        } else if (letter == '{' || letter == '[') {
            open.push_back({std::exchange(key, {})});
        } else if (letter == ',' && !open.empty()) {
            ++open.back().entries;
            key = {};
        } else if ((letter == '}' || letter == ']') && !open.empty()) {
            if (letter == ']' && open.back().entries > most) {
                std::string path;
                for (const Level& level : std::span(open).subspan(1))
                    (path += '/') += level.key;
                lengths[path] = open.back().entries;
            }
            open.pop_back();
        }
    }
    return lengths;
}

JsonKeys topJsonKeys(std::string_view text)
{
    constexpr std::size_t mostKeys = 1000;
    JsonKeys keys;
    std::string_view last;
    std::int64_t depth = 0;
    for (std::size_t at = 0; at < text.size() && keys.size() < mostKeys; ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = std::exchange(at, endOfString(text, at)) + 1;
            last = text.substr(first, at - first);
        } else if (letter == ':' && depth == 1) {
            keys.insert(last);
        }
        depth += (letter == '{' || letter == '[') - (letter == '}' || letter == ']');
    }
    return keys;
}

} // namespace cloudloom
