#pragma once

#include "engine/random.h"
#include "engine/search/search.h"

namespace cloudloom {

/// Best first. Equals keep their order.
void sortByScore(std::vector<Candidate>& population);

/// Picks a candidate with a chance in proportion to its fitness, which is the inverse of its value.
class Roulette {
public:
    explicit Roulette(std::span<const Candidate> population);

    /// Among the first `count`.
    int spin(int count, Random& random) const;
    double probability(int index) const;

private:
    std::vector<double> m_cumulative;
};

} // namespace cloudloom
