#include "engine/statistics/samples.h"

#include "model/base/errors.h"

namespace cloudloom {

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

void Samples::addCaveat(int scenario, int algorithm, const std::string& text)
{
    m_caveats[scenario][text].insert(algorithm);
}

Names Samples::caveatsOn(int scenario) const
{
    const auto found = m_caveats.find(scenario);
    if (found == m_caveats.end())
        return {};
    std::size_t present = 0;
    for (int algorithm = 0; algorithm < std::ssize(algorithms()); ++algorithm)
        present += at(scenario, algorithm).runs() > 0;
    Names general;
    Names particular;
    for (const auto& [text, holders] : found->second) {
        Names names;
        for (const int algorithm : holders)
            names.push_back(algorithms()[algorithm]);
        if (holders.size() >= present)
            general.push_back(text);
        else
            particular.push_back(Text::tr("%1: %2").arg(listed(names), text));
    }
    general.insert(general.end(), particular.begin(), particular.end());
    return general;
}

Names Samples::caveats() const
{
    Names texts;
    std::map<std::string, Names> places;
    for (const auto& entry : m_caveats) {
        for (const std::string& text : caveatsOn(entry.first)) {
            if (!places.contains(text))
                texts.push_back(text);
            places[text].push_back(scenarios()[entry.first]);
        }
    }
    Names all = generalCaveats;
    for (const std::string& text : texts) {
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
