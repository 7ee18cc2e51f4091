#pragma once

#include "engine/base/random.h"
#include "engine/search/search.h"

namespace cloudloom {

/// Best first. Equals keep their order.
void sortByScore(std::vector<Candidate>& population);

/// Draws an index with a chance in proportion to its weight, given the running sums of the weights.
int spinWheel(std::span<const double> cumulative, Random& random);

/// Picks a candidate with a chance in proportion to its fitness, which is the inverse of its value.
class Roulette {
public:
    explicit Roulette(std::span<const Candidate> population);

    /// Among the first `count`.
    int spin(int count, Random& random) const { return spinWheel(std::span(m_cumulative).first(count), random); }
    double probability(int index) const;

private:
    std::vector<double> m_cumulative;
};

} // namespace cloudloom
