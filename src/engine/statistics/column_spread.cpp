#include "engine/statistics/column_spread.h"

#include "model/formats/cells.h"

#include <ranges>

namespace cloudloom {

std::map<std::size_t, ColumnSpread> ColumnSpread::survey(const InputFile& file, const ResultColumns& columns)
{
    const auto keyFor = [&](ColumnRole role) {
        return [at = columns.with(role)](const Names& cells) {
            std::string key;
            for (const std::size_t each : at)
                (key += lowerCase(cells[each])) += '\n';
            return key;
        };
    };
    const auto scenarioOf = keyFor(ColumnRole::Scenario);
    const auto algorithmOf = keyFor(ColumnRole::Algorithm);
    const auto seedOf = keyFor(ColumnRole::Seed);
    const std::vector<std::size_t> open = columns.with(std::nullopt);
    std::map<std::size_t, ColumnSpread> spreads;
    if (open.empty())
        return spreads;
    // The hashes of the entries in the first row of each scenario, algorithm and seed.
    std::map<std::string, std::vector<std::size_t>> firstRows;
    columns.forEachRun(file, [&](const Names& cells, std::int64_t) {
        const std::string scenario = scenarioOf(cells);
        const std::string algorithm = algorithmOf(cells);
        std::vector<std::size_t> hashes;
        for (const std::size_t column : open) {
            const std::string entry = lowerCase(cells[column]);
            spreads[column].add(scenario, algorithm, entry);
            hashes.push_back(std::hash<std::string>()(entry));
        }
        if (const std::string seed = seedOf(cells); !trimmed(seed).empty()) {
            const auto& first = firstRows.try_emplace(scenario + algorithm + seed, hashes).first->second;
            for (std::size_t index = 0; index < open.size(); ++index)
                spreads[open[index]].m_splitsSeeds |= first[index] != hashes[index];
        }
    });
    return spreads;
}

void ColumnSpread::add(const std::string& scenario, const std::string& algorithm, const std::string& entry)
{
    if (tooVaried())
        return;
    Counts& counts = m_counts[scenario][algorithm];
    if (++counts[entry] == 1 && counts.size() > 1)
        ++m_distinct;
    m_text |= !lacksValue(entry) && !NumberStyle::isNumber(entry);
    m_gaps |= entry.empty();
}

bool ColumnSpread::anyCell(const std::function<bool(const Counts&)>& holds) const
{
    return std::ranges::any_of(m_counts, [&](const auto& scenario) {
        return std::ranges::any_of(std::views::values(scenario.second), holds);
    });
}

bool ColumnSpread::tellsRowsApart() const
{
    return m_distinct > 0;
}

bool ColumnSpread::repeats() const
{
    return anyCell(
        [](const Counts& counts) { return counts.size() > 1 && std::ranges::max(std::views::values(counts)) > 1; });
}

bool ColumnSpread::balanced() const
{
    return !anyCell([](const Counts& counts) {
        const auto [least, most] = std::ranges::minmax(std::views::values(counts));
        return least < most;
    });
}

double ColumnSpread::shared() const
{
    double common = 0;
    double all = 0;
    for (const auto& [scenario, algorithms] : m_counts) {
        std::map<std::string, std::size_t> holders;
        for (const auto& [algorithm, counts] : algorithms) {
            for (const auto& entry : counts)
                ++holders[entry.first];
        }
        common += static_cast<double>(std::ranges::count(std::views::values(holders), algorithms.size()));
        all += static_cast<double>(holders.size());
    }
    return common / all;
}

bool ColumnSpread::countsRuns() const
{
    return !anyCell([](const Counts& counts) {
        const int first = counts.contains("0") ? 0 : 1;
        return !std::ranges::all_of(std::views::iota(first, first + static_cast<int>(counts.size())),
                                    [&](int number) { return counts.contains(std::to_string(number)); });
    });
}

bool ColumnSpread::severalAlgorithms() const
{
    return std::ranges::any_of(m_counts, [](const auto& scenario) { return scenario.second.size() > 1; });
}

} // namespace cloudloom
