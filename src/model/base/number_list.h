#pragma once

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace cloudloom {

/// An immutable list whose copies share their numbers, since a scenario is copied for every edit.
class NumberList {
public:
    NumberList() = default;
    explicit NumberList(std::vector<double> numbers)
        : m_numbers(std::make_shared<const std::vector<double>>(std::move(numbers)))
    {
    }
    NumberList(std::initializer_list<double> numbers) : NumberList(std::vector<double>(numbers)) {}

    std::span<const double> span() const { return m_numbers ? *m_numbers : std::span<const double>(); }
    auto begin() const { return span().begin(); }
    auto end() const { return span().end(); }
    int size() const { return static_cast<int>(span().size()); }
    bool empty() const { return span().empty(); }
    double operator[](int index) const { return (*m_numbers)[index]; }

    bool operator==(const NumberList& other) const
    {
        return m_numbers == other.m_numbers || std::ranges::equal(span(), other.span());
    }

private:
    std::shared_ptr<const std::vector<double>> m_numbers;
};

/// Holds each value for `step` seconds, and starts again after the last. Without values it is 0.
struct Signal {
    double step = 3600;
    NumberList values;

    bool empty() const { return values.empty(); }
    bool operator==(const Signal&) const = default;
};

} // namespace cloudloom
