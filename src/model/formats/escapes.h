#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace cloudloom {

using Escapes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// In one pass, so that no replacement is replaced again. Control characters become spaces.
inline std::string withEscapes(std::string_view text, Escapes escapes)
{
    std::string result;
    while (!text.empty()) {
        const auto* escape =
            std::ranges::find_if(escapes, [&](const auto& each) { return text.starts_with(each.first); });
        if (escape != escapes.end())
            result += escape->second;
        else
            result += static_cast<unsigned char>(text.front()) < ' ' || text.front() == '\x7f' ? ' ' : text.front();
        text.remove_prefix(escape != escapes.end() ? escape->first.size() : 1);
    }
    return result;
}

} // namespace cloudloom
