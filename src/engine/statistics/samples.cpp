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

} // namespace cloudloom
