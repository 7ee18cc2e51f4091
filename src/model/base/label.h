#pragma once

#include <string>
#include <string_view>

namespace cloudloom {

/// A string that many tasks share, such as a type or a user, in the size of a pointer.
class Label {
public:
    Label() = default;
    explicit Label(std::string_view text);

    const std::string& str() const;
    bool empty() const { return m_text == nullptr; }
    bool operator==(const Label&) const = default;

private:
    const std::string* m_text = nullptr;
};

} // namespace cloudloom
