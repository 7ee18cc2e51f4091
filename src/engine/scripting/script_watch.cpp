#include "engine/scripting/script_watch.h"

#include "engine/search/search.h"

namespace cloudloom {
namespace {

/// For a search to sum up in, once its budget is spent. Its answer is settled by then.
constexpr double kLastWordsSeconds = 2;
constexpr int kMostPrintedLines = 2000;
constexpr std::size_t kLongestPrintedLine = 1000;

} // namespace

void ScriptWatch::check()
{
    const bool hasPlan = m_search.evaluations() > 0;
    if (m_search.interrupted()) {
        if (hasPlan)
            throw SearchOver();
        if (m_progress.cancelled())
            throw Cancelled();
        throw ScriptError(Text::tr("The time limit passed before there was a schedule."));
    }
    if (!m_sinceExhausted && m_search.exhausted())
        m_sinceExhausted.emplace();
    if (m_sinceExhausted && m_sinceExhausted->seconds() > kLastWordsSeconds)
        throw SearchOver();
}

void ScriptWatch::print(std::string_view line)
{
    if (m_printed > kMostPrintedLines)
        return;
    if (++m_printed > kMostPrintedLines)
        m_search.print(Text::tr("The output past %1 lines is left out.").arg(kMostPrintedLines));
    else
        m_search.print(std::string(line.substr(0, kLongestPrintedLine)) +
                       (line.size() > kLongestPrintedLine ? "…" : ""));
}

} // namespace cloudloom
