#pragma once

#include "engine/algorithms/algorithm.h"
#include "model/base/stopwatch.h"

#include <functional>

namespace cloudloom {

/// The user's code is at fault, which fails the run.
class ScriptError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// For a call that cannot be made once the script has its result.
ScriptError runIsOver();

/// Unwinds a search that has a plan and may go no further. Its run has not failed.
class SearchOver : public std::exception {};

/// Holds the user's code to Stop, the time limit and the budget, and passes on what it prints.
class ScriptWatch {
public:
    explicit ScriptWatch(const Context& context) : m_search(context.search), m_progress(context.progress) {}

    /// Throws Cancelled, SearchOver or ScriptError if the code must end.
    void check();
    void print(std::string_view line);
    /// Calls `tell` to give the code its result, unless the user has stopped the run. The schedule stands whatever the
    /// code does then, so a failure is printed, and returned as a note.
    Names conclude(const std::function<void()>& tell);

private:
    Search& m_search;
    const Progress& m_progress;
    std::optional<Stopwatch> m_sinceExhausted;
    std::optional<Stopwatch> m_sinceResult;
    int m_printed = 0;
};

} // namespace cloudloom
