#pragma once

#include "engine/statistics/result_columns.h"

namespace cloudloom {

/// How the entries of one column of results lie over the scenarios and the algorithms. That tells a setting, which was
/// planned, from a figure that the runs gave.
class ColumnSpread {
public:
    /// For each of the columns that have no role yet, in one reading of the file.
    static std::map<std::size_t, ColumnSpread> survey(const InputFile& file, const ResultColumns& columns);

    /// It differs between runs of one algorithm on one scenario.
    bool tellsRowsApart() const;
    /// It has more entries than a setting could. Nothing below is then known.
    bool tooVaried() const { return m_distinct > kMostDistinct; }
    /// Rows with one scenario, algorithm and seed differ in it.
    bool splitsSeeds() const { return m_splitsSeeds; }
    bool hasText() const { return m_text; }
    bool hasGaps() const { return m_gaps; }
    /// Where it differs, some entry also has several runs.
    bool repeats() const;
    /// Each entry has as many runs as the others.
    bool balanced() const;
    /// The share of a scenario's entries that all its algorithms have.
    double shared() const;
    /// It counts each algorithm's runs: 1, 2, 3 or 0, 1, 2.
    bool countsRuns() const;
    bool severalAlgorithms() const;

private:
    using Counts = std::map<std::string, int>;
    static constexpr int kMostDistinct = 200'000;

    void add(const std::string& scenario, const std::string& algorithm, const std::string& entry);
    bool anyCell(const std::function<bool(const Counts&)>& holds) const;

    /// By scenario and algorithm.
    std::map<std::string, std::map<std::string, Counts>> m_counts;
    int m_distinct = 0;
    bool m_text = false;
    bool m_gaps = false;
    bool m_splitsSeeds = false;
};

} // namespace cloudloom
