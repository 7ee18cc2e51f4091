#pragma once

#include "engine/algorithms/algorithm.h"
#include "model/base/stopwatch.h"

namespace cloudloom {

/// The user's code is at fault, which fails the run.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds a search that has a plan and may go no further. Its run has not failed.
class SearchOver : public std::exception {};

/// Holds the user's code to Stop, the time limit and the budget, and passes on what it prints.
class ScriptWatch {
public:
    explicit ScriptWatch(const Context& context) : m_search(context.search), m_progress(context.progress) {}

    /// Throws Cancelled, SearchOver or ScriptError if the code must end.
    void check();
    void print(std::string_view line);

private:
    Search& m_search;
    const Progress& m_progress;
    std::optional<Stopwatch> m_sinceExhausted;
    int m_printed = 0;
};

} // namespace cloudloom
