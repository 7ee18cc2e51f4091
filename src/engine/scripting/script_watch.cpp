#include "engine/scripting/script_watch.h"

#include "engine/search/search.h"

namespace cloudloom {
namespace {

/// For a search to sum up in, once its budget is spent. Its answer is settled by then.
constexpr double kLastWordsSeconds = 2;
constexpr int kMostPrintedLines = 2000;
constexpr std::size_t kLongestPrintedLine = 1000;

} // namespace

ScriptError runIsOver()
{
    return ScriptError(Text::tr("This function cannot be used after the run has ended."));
}

void ScriptWatch::check()
{
    if (m_sinceResult) {
        m_progress.throwIfCancelled();
        if (m_search.interrupted() && m_sinceResult->seconds() > kLastWordsSeconds)
            throw ScriptError(Text::tr("The time limit has passed."));
        return;
    }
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

Names ScriptWatch::conclude(const std::function<void()>& tell)
{
    m_sinceResult.emplace();
    try {
        check();
        tell();
    } catch (const Cancelled&) {
        return {};
    } catch (const std::runtime_error& error) {
        Names notes{Text::tr("The schedule is complete, but the script then failed: %1").arg(error.what())};
        m_search.print(notes.front());
        return notes;
    }
    return {};
}

} // namespace cloudloom
