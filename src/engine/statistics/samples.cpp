#include "engine/statistics/samples.h"

#include "engine/statistics/shown_unit.h"
#include "model/base/errors.h"

#include <ranges>

namespace cloudloom {

void Sample::add(double value, double excess, std::optional<std::uint64_t> draw)
{
    if (excess > 0)
        misses.push_back(excess);
    else
        values.push_back(value);
    if (draw)
        draws[*draw] = {value, excess};
}

int Samples::Axis::indexOf(const std::string& name, int limit, Text pastLimit)
{
    if (const auto found = indexes.find(name); found != indexes.end())
        return found->second;
    if (std::ssize(names) == limit)
        throw InputError(pastLimit.arg(limit));
    names.push_back(name);
    return indexes[name] = static_cast<int>(names.size()) - 1;
}

int Samples::scenario(const std::string& name)
{
    return m_scenarios.indexOf(name, kMostScenarios, Text::tr("A comparison is limited to %1 scenarios."));
}

int Samples::algorithm(const std::string& name)
{
    return m_algorithms.indexOf(name, kMostAlgorithms, Text::tr("A comparison is limited to %1 algorithms."));
}

const Sample& Samples::at(int scenario, int algorithm) const
{
    static const Sample none;
    const auto found = m_samples.find({scenario, algorithm});
    return found == m_samples.end() ? none : found->second;
}

bool Samples::ofServices() const
{
    return std::ranges::any_of(m_samples, [](const auto& entry) { return !entry.second.outcomes.empty(); });
}

std::optional<ServiceOutcome> Samples::meanOutcomeOf(int scenario, int algorithm) const
{
    std::vector<ServiceOutcome> outcomes;
    if (scenario != kNone)
        outcomes = at(scenario, algorithm).outcomes;
    for (int each = 0; scenario == kNone && each < std::ssize(scenarios()); ++each) {
        const auto hasRuns = [&](int other) { return !at(each, other).outcomes.empty(); };
        if (std::ranges::all_of(std::views::iota(0, static_cast<int>(algorithms().size())), hasRuns))
            outcomes.push_back(meanOutcome(at(each, algorithm).outcomes));
    }
    return outcomes.empty() ? std::nullopt : std::optional(meanOutcome(outcomes));
}

Samples Samples::forReaders() const
{
    Samples shown = *this;
    if (!convertibleUnit)
        return shown;
    double largest = 0;
    for (const auto& [cell, sample] : m_samples)
        largest = std::max(largest, sample.values.empty() ? 0 : std::ranges::max(sample.values));
    const std::optional<ShownUnit> unit =
        convertibleUnit == Unit::Share ? ShownUnit{0.01, Text::tr("%")} : largerUnitFor(*convertibleUnit, largest);
    if (!unit)
        return shown;
    shown.convertibleUnit.reset();
    shown.unitSize = unit->size;
    shown.unitSymbol = unit->symbol.str();
    shown.measure = Text::tr("%1 (%2)").arg(label, unit->symbol);
    for (auto& [cell, sample] : shown.m_samples) {
        for (double& value : sample.values)
            value /= unit->size;
        for (auto& [seed, draw] : sample.draws)
            draw.value /= unit->size;
    }
    return shown;
}

bool Samples::anyDrawn() const
{
    return std::ranges::any_of(m_samples, [](const auto& entry) { return !entry.second.draws.empty(); });
}

void Samples::addCaveat(int scenario, int algorithm, const std::string& text)
{
    std::map<std::string, Caveat>& known = m_caveats[scenario];
    known.try_emplace(text, Caveat{known.size()}).first->second.algorithms.insert(algorithm);
}

Names Samples::caveatsOn(int scenario) const
{
    const auto found = m_caveats.find(scenario);
    if (found == m_caveats.end())
        return {};
    std::size_t present = 0;
    for (int algorithm = 0; algorithm < std::ssize(algorithms()); ++algorithm)
        present += at(scenario, algorithm).runs() > 0;
    Names texts(found->second.size());
    for (const auto& [text, caveat] : found->second) {
        Names names;
        for (const int algorithm : caveat.algorithms)
            names.push_back(algorithms()[algorithm]);
        texts[caveat.position] = names.size() >= present ? text : Text::tr("%1: %2").arg(listed(names), text);
    }
    return texts;
}

Names Samples::caveats() const
{
    std::multimap<int, std::string> byPosition;
    std::map<std::string, Names> places;
    for (const auto& entry : m_caveats) {
        int position = 0;
        for (const std::string& text : caveatsOn(entry.first)) {
            if (!places.contains(text))
                byPosition.emplace(position, text);
            places[text].push_back(scenarios()[entry.first]);
            ++position;
        }
    }
    Names all = generalCaveats;
    for (const auto& [position, text] : byPosition) {
        const Names& where = places.at(text);
        all.push_back(where.size() == scenarios().size() ? text : Text::tr("%1: %2").arg(listed(where), text));
    }
    return all;
}

std::string listed(Names names)
{
    constexpr std::size_t most = 8;
    if (names.size() > most) {
        const std::size_t others = names.size() - most + 1;
        names.resize(most);
        names.back() = Text::tr("%1 others").arg(others);
    }
    if (names.size() < 2)
        return join(names);
    const std::string last = names.back();
    names.pop_back();
    return Text::tr("%1 and %2").arg(join(names), last);
}

} // namespace cloudloom
