#pragma once

#include "model/base/field.h"

namespace cloudloom {

/// The values of one algorithm on one scenario.
struct Sample {
    std::vector<double> values;
    /// Its one value is what every seed would give.
    bool deterministic = false;
};

/// One measure of some algorithms on some scenarios, both in the order in which they were first named.
class Samples {
public:
    static constexpr int kMostAlgorithms = 200;
    static constexpr int kMostScenarios = 10'000;

    /// Each gives the index of a name, which it adds if it is new. Throws InputError past the limit.
    int scenario(const std::string& name);
    int algorithm(const std::string& name);
    Sample& at(int scenario, int algorithm) { return m_samples[{scenario, algorithm}]; }
    /// An empty one if it has no values.
    const Sample& at(int scenario, int algorithm) const;

    const Names& scenarios() const { return m_scenarios.names; }
    const Names& algorithms() const { return m_algorithms.names; }

    /// What the values are, with the unit: "Makespan (s)".
    std::string measure = Text::tr("Value");
    bool largerIsBetter = false;
    /// What was left out on the way here, and why.
    Names warnings;

private:
    struct Axis {
        Names names;
        std::map<std::string, int> indexes;

        int indexOf(const std::string& name, int limit, Text pastLimit);
    };

    Axis m_scenarios;
    Axis m_algorithms;
    std::map<std::pair<int, int>, Sample> m_samples;
};

} // namespace cloudloom
